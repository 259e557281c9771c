// Finds the result slips in a chat. teenpatti_course/classroom/marks/chat.py writes the patterns.
const DIRECTION_MARKS = /[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g; // chat apps add these
const LINE_BREAK = /\r\n?|[\u2028\u2029]/g;
const PHONE_NUMBER = /\+?\d[\d -]{8,}\d/g; // which a pupil may have added after their name

const fieldsOf = ({ groups }) => ({ ...groups, name: groups.name?.replace(PHONE_NUMBER, "") });

// Returns `found`, what the patterns capture in the order of the chat, or else a `fault`.
export function searchChat(chat, { patterns, max_bytes, max_found }) {
  if (chat.length > max_bytes || new Blob([chat]).size > max_bytes) return { fault: "too_big" };
  if (chat.includes("\0")) return { fault: "not_text" };
  if (!chat.trim()) return { fault: "blank" };
  const text = chat.replace(DIRECTION_MARKS, "").replace(LINE_BREAK, "\n").replaceAll("\xa0", " ");
  const matches = patterns.flatMap((pattern) => [...text.matchAll(new RegExp(pattern, "gi"))]);
  const found = matches.sort((first, second) => first.index - second.index).map(fieldsOf);
  return JSON.stringify(found).length > max_found ? { fault: "too_many" } : { found };
}
