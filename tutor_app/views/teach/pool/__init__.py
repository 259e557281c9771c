"""The Pool tab, where a teacher collects the counts of the hands that each group of pupils dealt.

Start with `page`, which draws the tab. `grid` is the table of counts that the teacher types into.
`importing` handles a paste or a file, and `preview` shows how it was read before it is added.
The reading itself is done by `teenpatti_course.classroom.pool`.

`state` is what one browser tab knows, `stored` reads and writes the pool, and `paging` splits long lists.
"""
