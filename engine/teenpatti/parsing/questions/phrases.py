"""The words and phrases that people type in a question, by kind.

In each list, commas separate the phrases. Where a kind has several meanings, it has a list for each.
"""

from typing import Any

from teenpatti.cards import Rank
from teenpatti.parsing.questions.kinds import Kind

# Phrases that count or describe cards
CARD_PHRASES: dict[Kind, str | dict[Any, str]] = {
    Kind.ARTICLE: "a, an, one, 1, ek, एक, એક",
    Kind.COUNT: {
        2: "two, 2, do, दो, બે",
        3: "three, 3, teen, teeno, तीन, तीनों, tran, ત્રણ",
        4: "four, 4, char, chaar, चार, ચાર",
    },
    Kind.PLURAL: {
        Rank.ACE: "aces, ikke, ekke, ikkon, ikko, इक्के, एक्के, इक्कों, એક્કા, એકા, એક્કાઓ",
        Rank.KING: "kings, badshahon, baadshahon, raje, बादशाहों, राजे, બાદશાહો, રાજાઓ",
        Rank.QUEEN: """
            queens, begums, bibiyan, begumein, begumon, raniyan, ranio, बेगमें, बीबियाँ, बेगमों, रानियाँ, રાણીઓ
        """,
        Rank.JACK: "jacks, knaves, gulams, gulamon, गुलामों, galla, ગુલામો, ગલ્લા",
        Rank.TEN: "tens, dehle, dahle, dehlon, दहले, दहलों, dassa, દસ્સા, દસા",
        Rank.NINE: "nines, nehle, nahle, nehlon, नहले, नहलों, navva, નવ્વા",
        Rank.EIGHT: "eights, atthe, atthon, अट्ठे, अट्ठों, અઠ્ઠા, અટ્ઠા",
        Rank.SEVEN: "sevens, satte, satton, सत्ते, सत्तों, સત્તા",
        Rank.SIX: "sixes, chhakke, chakke, chhakkon, छक्के, छक्कों, chhagga, chagga, છગ્ગા, છક્કા",
        Rank.FIVE: "fives, panje, panjiyan, पंजे, पंजियाँ, पंजों, पंजियों, પંજા",
        Rank.FOUR: "fours, chauke, chaukiyan, चौके, चौकियाँ, चौकों, चौकियों, chogga, chokka, ચોગ્ગા, ચોક્કા",
        Rank.THREE: "threes, treys, tikkiyan, tiggiyan, तिक्कियाँ, तिग्गियाँ, तिक्कियों, તીરીઓ",
        Rank.TWO: "twos, deuces, dukkiyan, duggiyan, दुक्कियाँ, दुग्गियाँ, दुक्कियों, દૂરીઓ, દુરીઓ",
    },
    Kind.CATEGORY: {
        "trail": """
            trail, trails, trial, trio, set, trips, triple, three of a kind, 3 of a kind, tikdi, trayal,
            trayo, ट्रेल, ट्रायल, ट्रायो, सेट, तिकड़ी, ટ્રેલ, ટ્રેઇલ, ટ્રાયો, સેટ
        """,
        "pure_sequence": """
            pure sequence, pure sequences, pure seq, pure run, pure, straight flush, colour sequence,
            color sequence, pakki round, pakka run, pakki sequence, pakki, pakka, pakko, paki રોન,
            pakki રોન,
            पक्की, पक्का, प्योर सीक्वेंस, प्योर, पक्की राउंड, पक्की सीक्वेंस, पक्का रन, स्ट्रेट फ्लश,
            પ્યોર સિક્વન્સ, પ્યોર સીક્વન્સ, પ્યોર સિકવન્સ, પ્યોર, પાકી રોન, પાક્કી રોન, પાકો રન
        """,
        "sequence": """
            sequence, sequences, seq, normal sequence, plain sequence, impure sequence, kacchi, kaccha,
            kachi, kacha, kacho, run, straight,
            कच्ची, कच्चा, सीक्वेंस, सिक्वेंस, रन, स्ट्रेट,
            સિક્વન્સ, સીક્વન્સ, સિકવન્સ, રન, રોન, કાચી રોન
        """,
        "colour": "colour, color, colours, colors, flush, rang, कलर, रंग, फ्लश, फ्लस, કલર, ફ્લશ, ફ્લસ",
        "pair": """
            pair, pairs, double, two of a kind, 2 of a kind, jodi, joda, jod, जोड़ी, जोड़ा, पेयर, જોડી, જોડ,
            પેર
        """,
        "high_card": "high card, high cards, highcard, no pair, हाई कार्ड, सादे पत्ते, હાઈ કાર્ડ, હાઇ કાર્ડ",
    },
    Kind.SUITED: """
        suited, same suit, same suits, one suit, single suit, of one suit, of the same suit,
        of same suit, ek hi suit, ek suit, ek hi rang, ek rang, ek j suit, ekaj suit, एक ही सूट, एक सूट,
        एक ही रंग, एक रंग, सेम सूट, એક જ સૂટ, એક જ સુટ, એક સૂટ, એક જ ભાત, સેમ સૂટ
    """,
    Kind.MIXED: """
        mixed, mixed suit, mixed suits, offsuit, off suit, unsuited, not suited, not pure, no colour,
        no color, not colour, not color, different suit, different suits, not same suit,
        not the same suit, rainbow, alag suit, alag alag suit, alag rang, alag alag rang,
        अलग सूट, अलग अलग सूट, अलग रंग, अलग अलग रंग,
        અલગ સૂટ, અલગ સુટ, અલગ અલગ સૂટ, જુદા સૂટ, જુદા જુદા સૂટ
    """,
    # To some this is one suit, and to others all red or all black.
    Kind.SAME_COLOUR: """
        same colour, same color, one colour, one color, the same colour, the same color, सेम कलर, એક જ રંગ,
        એક જ કલર, સેમ કલર
    """,
    Kind.BOTH: "both, each, dono, donon, दोनों, दोनो, banne, બંને, બન્ને",
    Kind.JOKER: """
        joker, jokar, jocker, printed joker, जोकर, 🃏, જોકર
    """,
    Kind.JOKERS: "jokers, jokars, jockers",
    Kind.WILD: "wild, wilds, wildcard, wildcards, वाइल्ड, વાઇલ્ડ, વાઈલ્ડ",
    # Words that turn a card up, by its role. "any" is whatever role the variant has for it.
    Kind.TURNED_UP: {
        "any": """
            turned up, turn up, face up, shown, open, cut, khula, khuli, khule, खुला, खुली, खुले, ખુલ્લું, ખોલેલું
        """,
        "suit": "trump, trumps, turup, तुरुप, હુકમ",
        "bust": "bust, बस्ट, બસ્ટ",
        "shared": """
            shared, common, centre, center, middle, board, table, on the table, on table, sajha, साझा,
            साझे, कॉमन, કોમન, કૉમન, સહિયારાં
        """,
    },
}

# Phrases that people put around their cards
OTHER_PHRASES: dict[Kind, str | dict[Any, str]] = {
    # Only a word that can never change a verdict belongs here. So "not", "low" and "tie" do not.
    Kind.FILLER: """
        compare, in our family, in my family, tell, about, next, at our house, at my house, hua, milega,
        sabse, please, pls, plz, tell me, tell us, check, settle, it, this, these, that, here, there,
        then, so, now, show, a show, showdown, at the show, pot, ok, okay, hi, hello, hey, thanks, for,
        to, be, just, really, actually, also, too, always, today, tonight, was blind, am blind, was seen,
        am seen, called a, considered, count as, counts as, valid, rank, ranks, one is, bro, between,
        among, out of, teen patti, teenpatti, 3 patti, at our table, at my table, in our house,
        in my house, at home, we play, we say, house rule, our rule, rule, batao, bataiye, bata, bolo,
        bhai, bhaiya, yaar, ji, toh, ab, aaj, abhi, ne, ko, ye, yeh, wo, woh, hamare yahan, hamare ghar,
        ke beech, kaho, aaje, amare tya,
        मिलेगा, सबसे, बताओ, बताइए, बताएं, बोलो, भाई, यार, जी, तो, अब, आज, ने, को, ये, यह, वो, वह, शो,
        हमारे यहाँ, हमारे घर, के बीच, तीन पत्ती,
        સૌથી, કહો, બોલો, ભાઈ, તો, આજે, હવે, આ, શો, વચ્ચે, અમારે ત્યાં, તીન પત્તી
    """,
    Kind.UNJUDGED: """
        no, not, never, without, except, only, nahi, nahin, bina, nathi, packed, pack, fold, folded, red,
        black, kala, kaala,
        नहीं, बिना, पैक, काला,
        નથી, નહીં, વગર, પૅક, પેક
    """,
    Kind.THE: "the",
    Kind.HAND: """
        hand, hands, card, cards, player, players, kicker, patta, patte, patti, patton, haath, wala,
        wali, wale, pana, pattu,
        पत्ता, पत्ते, पत्तों, हाथ, वाला, वाली, वाले,
        પત્તું, પત્તાં, પત્તા, પાનું, પાનાં, હાથ
    """,
    Kind.ALL: """
        all, all of, all three, sab, sabhi, saare, teeno, badha, traney, सब, सभी, सारे, तीनों, બધા, બધાં,
        ત્રણેય
    """,
    Kind.IS: {
        "opens": "is, are, was, were",  # a question, as in "is A23 highest"
        "links": """
            am, it's, its, that's, hai, hain, ho, tha, thi, hoga, hogi, hota, hoti, aaya, nikla, aaye,
            che, hato, hati, hata, hoy, ganay, thay,
            निकला, है, हैं, हो, था, थी, थे, होगा, होगी, होता, होती, आया, आए,
            છે, હતો, હતી, હતું, હતા, હોય, ગણાય, કહેવાય, થાય
        """,
    },
    Kind.IF: "if, when, where, since, because, agar, jab, अगर, जब, यदि, jo, જો",
    Kind.OF: "of, ka, ki, ke, का, की, के, નો, ની, નું, નુ, ના, નાં",
    Kind.IN: "in, playing, under, we are playing, we're playing, by",
    Kind.AMONG: """
        mein, me, mei, mai, main, mein se, me se, chal raha, khel rahe, mathi, में, मे, में से, चल रहा, खेल रहे,
        માં, મા, માંથી
    """,
    Kind.AND: """
        and, with, plus, but, while, aur, ke saath, ke sath, lekin, ane, sathe, और, तथा, के साथ, लेकिन, અને,
        ને, સાથે, ની સાથે, પણ
    """,
    Kind.VERSUS: """
        vs, v, v s, versus, verses, against, beats, beat, beaten by, over, lose to, loses to, lost to,
        tie with, ties with, equal to, same as, compared to, compared with, banaam, banam, ke khilaf,
        ke saamne, ke samne, saame,
        बनाम, के खिलाफ, के सामने,
        સામે, ની સામે, વિરુદ્ધ
    """,
    Kind.THAN: {"before": "than", "after": "se, से, karta, થી, કરતાં, કરતા"},  # the second hand
    Kind.OR: "or, ya, ya phir, ya fir, ki, या, या फिर, कि, athva, કે, અથવા",
    # Players
    Kind.PRONOUN: {
        "me": """
            i, i've, i'm, me, my, mine, we, our, ours, mera, meri, mere, mujhe, hum, maine, mene, main,
            hamara, hamare, maro, mari, maru, mara, mare,
            मेरा, मेरी, मेरे, मुझे, मैंने, मैं, हमारा, हमारे,
            મારો, મારી, મારું, મારા, મારાં, મારે, મને, મેં, હું, અમારી
        """,
        "you": """
            you, u, your, ur, yours, tera, teri, tere, tune, tumne, tumhara, tumhare, aapka, aapke,
            aapne, taro, tari, tamaro, tamari,
            तेरा, तेरे, तूने, तुमने, तुम्हारा, तुम्हारे, आपका, आपके, आपने,
            તારો, તારી, તારા, તારે, તમારો, તમારી, તમારા, તમારે, તમે
        """,
        "them": """
            he, he's, his, him, she, she's, her, hers, they, their, theirs, them, friend, friend's,
            my friend, my friend's, opponent, opponent's, my opponent, other, other one, other guy,
            other player, others, other players, other people, opponents,
            uska, uski, uske, usne, unka, unke, iska, iske, dost, mere dost, samne wale,
            saamne wale, eno, eni, ena, ene, teno, teni, tena,
            उसका, उसकी, उसके, उसने, उनका, उनके, इसका, इसके, दोस्त, मेरे दोस्त, सामने वाले,
            એનો, એની, એનું, એના, એનાં, એને, એણે, તેનો, તેની, તેનું, તેના, તેને, તેણે, એમની, તેમની, મિત્ર, દોસ્ત
        """,
    },
    Kind.SEAT: {
        1: "first, 1st, pehla, pehle, पहला, पहले, પહેલો, પહેલા",
        2: "second, 2nd, doosra, dusra, doosre, dusre, दूसरा, दूसरे, bijo, bija, બીજો, બીજા",
        3: "third, 3rd, teesra, teesre, तीसरा, तीसरे, ત્રીજો",
    },
    Kind.HAS: """
        has, have, had, got, has got, have got, holds, hold, holding, held, gets, showed, dikhaya, shows,
        ke paas, ke pas, ke pass, paas, pas, pass, pase, paase,
        दिखाया, के पास, पास,
        પાસે, ની પાસે
    """,
    Kind.ASKED: {
        "by": """
            asked, asks, asker, called, calls, caller, paid, pays, maanga, manga, karaya, show kiya,
            karwaya, maangne, mangne, karane, magyo, mangyo, karavyo,
            शो किया, माँगा, कराया, करवाया, माँगने, कराने,
            માગ્યો, માંગ્યો, કરાવ્યો, માગનાર, માંગનાર
        """,
        "of": "was asked, were asked, got asked, been asked",
    },
    Kind.PEOPLE: {
        "all": """
            players, people, of us, log, logon, khiladi, khiladiyon, kheladi, loko,
            लोग, लोगों, खिलाड़ी, खिलाड़ियों, ખેલાડી, ખેલાડીઓ, લોકો, જણ, જણા
        """,
        "others": "opponents, others, other players, other people",
    },
    # Variants and house rules. The variants' own names are given to the reader by its caller.
    Kind.GAME: "variant, variation, game, rules, mode, round, khel, वेरिएंट, खेल, ramat, વેરિઅન્ટ, રમત",
    Kind.HOUSE_RULE: {
        ("tie", "split"): """
            split the pot, pot is split, split pot, ties split, tie splits, ties are split, tie is split,
            pot batega, pot aadha aadha, पॉट बँटेगा, પૉટ વહેંચાય
        """,
        ("tie", "by_suit"): """
            by suit, ties by suit, tie by suit, suit decides, suits decide, suit breaks ties,
            suits break ties, suit breaks a tie, suits break a tie, suit matters, suits matter,
            suit se faisla, kali sauthi moti, सूट से फ़ैसला, કાળી સૌથી મોટી
        """,
        ("wild_ties", "fewer_wilds"): """
            fewer wilds wins, fewer wilds win, fewer jokers wins, fewer jokers win, natural wins,
            natural beats wild, natural beats joker, kam joker jeetega, कम जोकर जीतेगा, ઓછા જોકર જીતે
        """,
    },
    Kind.PRESET: {"standard": "standard rules", "traditional": "traditional rules"},
    Kind.SIDE_SHOW: """
        side show, sideshow, a side show, a sideshow, back show, backshow, साइड शो, સાઇડ શો, સાઈડ શો
    """,
    # What is asked
    Kind.WHICH: """
        who, who's, whos, whose, whoever, jisne, kisko, which, what, what's, whats, which one, which of,
        kaun, kon, koun, kaunsa, konsa, kaun sa, kon sa, kaunsi, konsi, kaun si, kiska, kiski, kiske,
        kayo, kayu, kai, kono, koni, konu,
        किसको, जिसने, कौन, कौनसा, कौन सा, कौन सी, किसका, किसकी, किसके,
        કોણ, કયો, કયું, કઈ, કયા, કોનો, કોની, કોનું, કોના
    """,
    Kind.DOES: "does, did, do i, do we, can, could, will, would, should, kya, क्या, shu, શું",
    Kind.HEARSAY: """
        says, said, say, think, thinks, claims, right, correct, true, kehta, kehti, bolta, bolti, sahi,
        hai na, kahe, है ना, कहता, कहती, बोलता, सही, કહે, સાચું
    """,
    Kind.WINS: {
        "most": "best, strongest, sabse accha, sabse achha, सबसे अच्छा, સૌથી સારો",
        "more": """
            win, wins, won, winner, winner of, winning, one wins, better, stronger, comes first,
            takes it, takes, jeetega, jitega, jeetegi, jitegi, jeetunga, jeeta, jita, jeeti, jeet,
            jeetta, jeete, behtar, jite, jitse, jitshe, jityu, jityo,
            जीतेगा, जीतेगी, जीता, जीती, जीत, जीतता, जीते, बेहतर,
            જીતે, જીતશે, જીત્યું, જીત્યો, જીતી, જીત, સારો, ચડે
        """,
    },
    Kind.LOSES: """
        lose, loses, lost, losing, one loses, harega, haarega, haaregi, hara, haara, haarta, hare, haare,
        harshe, हारेगा, हारेगी, हारा, हारता, હારે, હારશે, હાર્યો, હાર્યું
    """,
    Kind.HIGH: {
        "more": """
            higher, big, bigger, greater, larger, bada, badi, bade, bara, moto, moti, motu, बड़ा, बड़ी, बड़े,
            મોટો, મોટી, મોટું, મોટુ, મોટા, મોટાં
        """,
        "most": """
            high, highest, highest suit, biggest, greatest, largest, top, on top, sabse bada, sabse badi,
            sabse upar, sauthi moto, sauthi moti, सबसे बड़ा, सबसे बड़ी, सबसे ऊपर, સૌથી મોટો, સૌથી મોટી,
            સૌથી મોટું
        """,
    },
    Kind.LOW: {
        "more": """
            lower, small, smaller, weaker, worse, loser, chhota, chota, chhoti, choti, chhote, nano,
            nanu, छोटा, छोटी, छोटे, નાનો, નાની, નાનું, નાના, નાનાં
        """,
        "most": """
            low, lowest, smallest, weakest, worst, sabse chhota, sabse chota, sabse chhoti, sauthi nano,
            सबसे छोटा, सबसे छोटी, સૌથી નાનો, સૌથી નાની, સૌથી નાનું
        """,
    },
    Kind.GOOD: {
        "praise": """
            good, any good, a good, good enough, strong, a strong, accha, achha, acha, achchha, acche, achhe,
            acchi, achhi, saro, saru, अच्छा, अच्छे, अच्छी, સારું, સારા, સારાં, સારી
        """,
        "one_hand": """
            how good, how strong, decent, bad, a bad, weak, how is, how's, rate, worth playing,
            should i play, should i stay, should i stay in, kitna accha,
            kitna achha, kitna acha, kitne acche, kitne achhe, kaisa, kaise, kaisi, kesa, kevo, keva, kevu,
            ketlo saro, कितना अच्छा, कितने अच्छे, कितनी अच्छी, कैसा, कैसे, कैसी,
            કેટલો સારો, કેટલાં સારાં, કેટલા સારા, કેવો, કેવું, કેવા, કેવાં, કેવી
        """,
    },
    Kind.TIE: {
        "alone": """
            tie, a tie, tied, draw, a draw, equal, barabar, sarkha, टाई, बराबर, ટાઈ, સરખા, સરખાં, બરાબર
        """,
        "or": "or tie, or a tie, or is it a tie, ya barabar, ya tie, या बराबर, या टाई",
    },
    Kind.ON_A_TIE: """
        in a tie, on a tie, on tie, on ties, if tie, if tied, if equal, if it's a tie, if it is a tie,
        tie mein, tie me, tie pe, tie par, barabari par, टाई में, टाई पर, बराबरी पर, ટાઈ માં
    """,
}
SEAT_LABELS = "p, player, hand, seat, khiladi, haath, खिलाड़ी, हाथ, ખેલાડી, હાથ"  # as in "P1" and "player 2"
