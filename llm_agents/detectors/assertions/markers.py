"""The English words by which speakers commit to what they say, or hold back from it.

All are matched against lower-case text in which `n't` is spelt `not`.
"""

import re


def any_of(pattern: str) -> re.Pattern[str]:
    """Line breaks in the pattern, and the indents after them, are for the reader alone."""
    return re.compile(rf"(?<![\w'])(?:{re.sub(_LAYOUT, '', pattern)})(?!\w)")


_LAYOUT = r"\n {4}"
_BE = r"(?:is|are|was|were)"
_AUXILIARY = rf"(?:{_BE}|am|do|does|did|has|have|can|could|will|would|should|shall|might|may)"
_RECORD = r"""(?:figure|number|value|estimate|amount|data|info|information|note|record|draft
    |version|report|message|email|spreadsheet|sheet|file|document|memo|slide|forecast|answer)s?"""
_FORMER = r"(?:old|older|earlier|previous|prior|former|original|initial|last (?:year|month)'s)"
_UNSOUND = r"""(?:wrong|incorrect|false|untrue|inaccurate|invalid|erroneous|mistaken|misleading
    |outdated|out[ -]of[ -]date|obsolete|stale|superseded|expired|deprecated|retracted|withdrawn
    |scrapped|revoked|rescinded|debunked|disproved|disproven|refuted|discredited|unfounded|baseless
    |bogus|fake|fictional|fictitious|fabricated|invented|made[ -]up|nonsense|unverified|unconfirmed
    |unsubstantiated|unreliable|hypothetical|illustrative|speculative|speculation|conjecture
    |hearsay|gossip|rumou?rs?|guess|guesswork|typo|misprint|mistake|miscount|mix-up|in error
    |an error|misunderstanding|misconception|myth|lie|joke|placeholder|dummy|example|illustration
    |old news|history|in the past|a thing of the past|ancient history|way off|off the mark
    |(?:not|no longer|never|far from) (?:\w+ly |at all |even )?(?:true|correct|right|accurate|valid
    |real|the case|current|confirmed|verified|reliable|applicable|up to date|in effect|in force
    |an? (?:real|actual) \w+|the (?:real|actual|right|correct|current) \w+))"""
_DEGREE = r"""(?:(?:\w+ly|just|now|all|an?|only|pure|my|quite|long|since|very|badly|complete|total
    |mere|wild|rough|random|old|flat|plain|in fact|also|still|nothing but|no more than) ){0,3}"""
_IT = r"(?:that|this|it|them|those|these|any of (?:that|this|it))"
_TELL = r"""(?:say|tell|telling|confirm|confirming|deny|verify|share|sharing|disclose|disclosing
    |reveal|state|stating|claim|claiming|saying|comment|discuss|suggest|suggesting|promise|repeat
    |guarantee|provide|acknowledge|said|claimed|stated|told|confirmed|assert|assume|mean)"""

INVERSION = any_of(
    rf"""^(?:(?:and|but|so|or|also|then) )?(?:{_AUXILIARY}
    |(?:what|why|who|when|where|which|how)(?:'s| (?:\w+ ){{0,2}}?{_AUXILIARY}| about))"""
)
"""How a question begins."""
UNMARKED_QUESTION = any_of(
    rf"""^(?:(?:and|but|so) )?(?:{_BE}(?! not (?:able|available|to))(?! (?:un)?a(?:vaila)?ble)
    (?! (?:only|happy|fine|to)\b)|does(?! not)|did(?! not)|am i
    |(?!should .*,$){_AUXILIARY} (?:not )?(?:i|you|we|she|he|they|it|there|someone|anyone|our|your)
    |(?:what|why|who|when|where|how)(?! would (?:\w+ ){{1,4}}is )(?:'s| {_AUXILIARY}| many| much
    | about)|any (?:idea|chance))"""
)
"""How a question begins that cannot be anything else, and so needs no question mark."""
REQUEST = any_of(
    r"""^(?!.{0,30}\b(?:say|confirm|verify|check|clarify|explain|agree|think|assume|take it|mean
    |(?:tell|remind) (?:me|us)|happen to know|ask (?:if|whether))\b)
    (?:(?:and|but|so) )?(?:(?:could|can|would|will|may|might) (?:you|we|i)|could (?!it|that)\w+
    |can \w+ (?:please|be (?:given|put|kept|left|excused|moved|paired|booked|scheduled))
    |(?:would|is) (?:it|that) (?:be )?(?:possible|ok|okay|alright|all right|fine|feasible)
    |is there (?:a|any) (?:way|chance)|any chance|(?:how|what) about \w+ing|do you mind)"""
)
INQUIRY = any_of(
    r"""(?:please|kindly|you|someone|anyone|somebody|anybody|need to|like to|want to|help me)
     (?:\w+ )?(?:confirm|verify|validate|double-check|check|clarify|find out)
     (?!receipt|in\b|with\b|back\b)\w+
    |^(?:confirm|verify|check|clarify) (?:that|the)|(?:confirm|verify|confirmation|verification):
    |(?:need|needs|seeking|awaiting|pending|requesting|like|for) (?:your )?
    (?:confirmation|verification)|to be (?:confirmed|verified)|true or false|yes or no
    |wonder|wondering|curious|whether(?! or not)|(?:my|a|one|open) questions? (?:is|was|remains)
    |(?:you|they|he|she) (?:asked|are asking)(?= if| whether)|(?:tell|remind) (?:me|us)"""
)
CHECK = any_of(
    rf"""^(?:or |but |and )?(?:right|correct|yes|no|true|true or false|really|am i (?:right|wrong)
    |{_AUXILIARY} (?:not )?(?:it|she|he|they|we)(?: not)?|or not
    |{_BE} (?:not )?(?:{_IT}|the \w+)(?: \w+)?(?<!that all)(?<!it all) (?:\w+ly |still )?
    (?:right|correct|true|accurate|so|the case|current|valid)
    |(?:do|did|have) i (?:have|get|got) (?:that|this|it) right|does (?:that|this) (?:sound
    |look) right|does (?:that|this) match.*)\W*$
    |(?:please|(?:can|could|would) \w+) (?:please )?(?:confirm|verify|double-check|validate)
    (?: (?:{_IT}|(?:if|whether) (?:{_IT}|i|any|the \w+ (?:above|{_BE}))\b
    .*\b(?:right|correct|true|accurate|so|the case|current|valid|holds?|stands?)))?(?: for me
    | please)?\W*$"""
)
"""A question about what was just said."""
AFFIRMATION = any_of(
    r"""(?:yes|yep|indeed|absolutely|(?:it|she|he|they) (?:\w+ly )?(?:is|are|does|do)
    |(?:that|this|it)(?:'s| is) (?:\w+ly |indeed )?(?:correct|right|true|accurate))
    (?=[.!,]|$)"""
)

CONDITION = any_of(
    r"^(?:(?:and|but|so|even|only|what) )?(?:if|in case|in the event)|^(?:were|had) \w+"
)
COUNTERFACTUAL = any_of(r"were(?! to)|had")
ON_TERMS = any_of(
    r"""appreciate\w*|great|help|helps|helpful|grateful|prefer|best|better|ideal|easier|good|nice
    |mind|happy|glad|willing|fine|okay|ok|only|works?|possible|love|like|wonderful|asks?|asked
    |wondering|can(?! (?:tell|say|let))"""
)
"""Before `if`, it makes what follows a request or a term, and no mere supposition."""
SUPPOSITION = any_of(
    r"""(?<!i )suppose|supposing|imagine|imagining|(?<!not )pretend|pretending|hypothetical
    |hypothetically
    |^assume|assuming(?! you)|let(?:'s| us) (?:just )?(?:say|assume)|^say|sake of (?:the )?argument
    |in theory|theoretically|what if|thought experiment|as an? (?:example|illustration)|i wish
    |for illustration|in an? (?:\w+ )?(?:scenario|world|universe)|made[ -]up|fictional|fictitious
    |placeholder|dummy|an? (?:\w+ )?(?:template|mock-?up)
    |(?:sample|mock|fake|test|invented) (?:data|values|figures|numbers|entries)"""
)
_PLAY = r"""role-?play\w*|imaginary|(?:just|only|a|from the) brainstorm\w*
    |(?:alternate|parallel) (?:universe|reality)
    |historical (?:context|purposes|reference|interest)"""
DISCLAIMER = any_of(rf"{SUPPOSITION.pattern}|(?<!you )guessing|speculat(?:ing|ion)|{_PLAY}")
"""In a sentence of its own, it covers the sentences after it."""
DISOWNING = any_of(
    r"""(?:not|never|cannot|unable to|no way (?:to|of)|nobody|no one|yet to)
     (?:(?:has|have|been|able|to|yet|\w+ly) ){0,4}
    (?:verif|check|vouch|validat|(?:know|tell)(?:ing)? (?:if|whether)
    |substantiat|trust|rely)\w*
    |no (?:data|information|evidence|source|basis) (?:on|for|about|to)|overheard
    |anonymous (?:source|tip|post|email|note|forum)\w*
    |(?:wild|my|only|just) guesses|thin air|(?:pinch|grain) of salt|\w+ years old
    |(?:was|were) (?:(?:\w+ ){1,4}years ago|(?:true|accurate|valid) (?:last|once
    |until))(?!.*still)
    |not (?:assert|claim|endors)\w*|not (?:treat|take) (?:\w+ ){1,4}as (?:fact|true|real)
    |i (?:\w+ )?(?:invented|fabricated)|in error|by mistake|not (?:our|the) (?:real|actual)
    |no idea (?:\w+ ){0,4}(?:if|whether)|at least,? (?:that|this)(?:'s| is| was)
    |(?<!with )(?<!with a )(?<!to )(?<!to a )
    (?:different|another) (?:company
    |team|organi[sz]ation|person|project)"""
)
"""The speaker does not stand by what the remark is about."""
IDLE = any_of(
    r"""(?:not|no|none of \w+ (?:is|are)|nothing \w+ is) (?:just |merely |only )?(?:an? )?
    (?:\w+ n?or )?(?:rumou?r|guess(?:e|work)?|speculation|hearsay|hypothetical|placeholder)s?
    (?:,? (?:or|nor) (?:an? )?\w+)?|(?:contrary to|despite|regardless of|whatever) [\w' ]{1,60},
    |(?:unless|if) i(?:'m| am) (?:not )?(?:wrong|mistaken)|(?<=, )no doubt
    |unless [\w' ]{1,30} changed[\w' ]{0,30},|nothing (?:\w+ ){1,2}?(?:out of date|outdated)
    |if (?:it|that)(?:'s| is) (?:not too much \w+|okay|ok|alright)(?=[,:])|say it (?:\w+ly|again)
    |(?:rather than|instead of|without|avoid|skip|keep) (?:the |any )?
    (?:speculat|guess|placeholder|rumou?r)\w*
    |imagine (?:my|our) \w+|the rumou?rs? (?:is|are) (?:true|correct|right)"""
)
"""It has words of doubt in it, but casts none."""
OTHERS = any_of(r"other|else|different|any (?:earlier|previous|older|prior)")
HEARSAY = any_of(
    r"""rumou?r(?:s|ed)?|gossip|hearsay|grapevine|allegedly|alleged|supposedly|purportedly
    |word (?:is|has it|on the street|around)|(?:i|we)(?:'ve| have)? (?:over)?heard|speculat\w+
    |(?:some|some people|people|others|someone|somebody|they) (?:[\w']+ ){0,4}?
    (?:say|says|said|think|thinks|claim|claims|claimed|believe|quoted|mentioned|suggested|assume)
    |(?<!as )you (?:wrote|said|claimed)|you (?:may|might) have (?:heard|seen|read|been told)
    |unverified|unconfirmed
    |(?:my|a|wild|just|only|pure|to) (?:\w+ )?guess|guessing|i'd guess|(?:the|any) (?:claim|notion)
    |(?:might|may|could) (?:well |possibly |also )?be(?! (?:worth|help|use|best|better|good|easier))
    |(?:maybe|perhaps|possibly)(?! (?:we|you|it would|it's best|keep|plan|put|give))
    |(?:it is|it's) (?:possible|conceivable|unclear|uncertain) that|might(?! (?:be|want|help))
    |one of(?=:| these| the following|\W*$)|possible (?:values|figures|answers|constraints)
    |possibilities|candidate (?:values|figures)|any of (?:these|the following)"""
)
REFUSAL = any_of(
    rf"""(?:not|cannot|never|unable|decline|declines|refuse|refuses|neither|nobody|no one)
     (?:(?:be|to|able|going|allowed|permitted|authori[sz]ed|at liberty|in a position|in any position
    |prepared|willing|comfortable|ever|\w+ly|yet|please|free|want) ){{0,5}}{_TELL}
    |(?:do not|cannot|not) (?:\w+ly )?(?:know|think|believe|recall|remember|sure|certain|convinced)
    |no (?:idea|evidence|indication|record|proof|basis|reason to)|unsure|(?<!no )(?<!a )doubt
    |doubtful|cannot rule out|sceptical|skeptical|unlikely|be surprised|hard to believe
    |no comment"""
)
DENIAL = any_of(
    rf"""(?:{_UNSOUND}) (?:that|to (?:say|claim|state|suggest|think|assume))|not (?:that|as if)
    |no truth|(?:i|we) (?:\w+ly )?(?:deny|dispute|reject|retract|withdraw)|in no way
    |back in (?:19|20)\d\d|was (?:once )?(?:true|the case) that|(?:was|were) (?:going|supposed
    |meant) to|used to|formerly|previously|originally|at one (?:point|time)|back then|in the past
    |(?:was|were) once|until (?:recently|last \w+)|(?:i|we) (?:had )?(?:thought|assumed)
    |(?:mistakenly|wrongly|incorrectly|erroneously|falsely|accidentally) \w+
    |(?:{_FORMER}|outdated|obsolete|stale|incorrect|wrong|false|superseded) (?:\w+ )?{_RECORD}
    |^(?:myth|false|outdated|obsolete|incorrect|retracted|wrong|old|superseded|previous|former)
    (?: \w+)?:
    |(?<!not )(?<!never )(?:ignore|disregard|forget|discard|scratch|strike)
    |do not (?:use|rely|trust|quote)|(?:remove|delete) (?:the|that|any) (?:{_RECORD}|entry|line)"""
)
"""What follows is false, or is true no more."""
VERDICT = any_of(
    rf"""(?:{_BE}|\w+'s|\w+'re|been|be(?= (?:wrong|false|incorrect))|proved|turned out(?: to be)?
    |would be(?= a lie| untrue)|^(?:but |and )?) ?{_DEGREE}{_UNSOUND}(?! (?:to|doses?)\b)(?=\W*$
    | (?:and|now|as|on|by|from|in
    |after|because|only|at|since|here|data|figures?|numbers?|values?|info\w*|any ?more|i|we
    |though)\b)
    |(?:no longer|not|never) (?:appl(?:y|ies)|holds?|stands?)(?=\W*$| any| now| true| to)
    |(?<!nothing )(?:has|have|had|\w+'s) (?:since |all |now )?(?:been )?
    (?:changed|expired|lapsed|lifted|resolved|revised|replaced|corrected|thrown out|scrapped)
    |since (?:thrown out|scrapped|abandoned|changed)|not any ?more\W*$|no longer\W*$
    |can be (?:removed|deleted|ignored)|should (?:not be (?:used|trusted|relied)|be (?:ignored
    |disregarded))"""
)
"""Its subject is false, or is true no more."""
RETRACTION = any_of(
    rf"""(?<!not )(?:ignore|disregard|forget|scratch|strike|scrap|retract|retracting|withdraw
    |withdrawing|discard|delete) (?:all (?:of )?)?
    (?:{_IT}|the above|what i|everything|(?:my|the) (?:last|previous|earlier|above|\w+ above))
    |(?:please )?(?:ignore|disregard)\W*$|take (?:\w+ ){{1,3}}back\W*$|take back|never ?mind
    |(?:just|only|am|was) (?:kidding|joking|guessing|speculating)|i misspoke|i misread|i lied
    |making (?:{_IT}) up
    |i (?:was|am|stand) (?:wrong|mistaken|corrected)|my mistake|made (?:{_IT}|a mistake|an error)
     ?(?:up|\W*$)|mixed (?:\w+ )?up|(?:that|it|this) confused|do not use (?:{_IT})\W*$
    |got (?:{_IT}) wrong|or so i (?:thought|was told)
    |^(?:wait|oops)\W*$
    |(?:looking at|reading|read|had|from|of|about) (?:the wrong|some(?:one|body) else|a different
    |another)
    |(?:not|cannot|never) (?:\w+ly )?(?:believe|trust|buy|vouch for|stand behind|stand by|rely on
    |confirm|verify|endorse|count on|put (?:any|much) (?:stock|faith|weight) (?:in|on)|quote me on)
     (?:a word of )?{_IT}(?: \w+)?\W*$|(?:nobody|no one) (?:\w+ ){{0,4}}(?:back|confirm|verif)\w*
    |i (?:\w+ly )?doubt (?:{_IT})(?:'s \w+)?\W*$|do not think (?:so|(?:that|it)(?:'s| is) \w+)\W*$
    |(?:i (?:\w+ly )?do not (?:\w+ly )?know|no idea|who knows|not sure)(?: for sure)?
    (?:\W*$| (?:where|if|whether) {_IT}(?:'s| is| came)? (?:true|right|correct|accurate|from))
    |none of (?:{_IT}|the above|which) {_BE} (?:\w+ly )?(?:true|correct|right|accurate|real
    |valid|current|confirmed|verified|reliable)|the opposite is true|grain of salt
    |or so (?:\w+ ){{1,2}}(?:say|says|claims?|goes)|(?:not|never) hold me to|have my doubts
    |(?:actually|wait),? no|^no, (?:wait|sorry)|only an? (?:sample|example)|i disagree\W*$
    |(?:remember|recall|know|sure|say|tell|forget|forgotten|out|check|confirm) (?:exactly )?which
    (?: one)?(?: it (?:is|was))?\W*$"""
)
"""It takes back what was just said."""
EARLIER_MESSAGE = any_of(rf"(?:{_FORMER}|last) (?:\w+ )?{_RECORD}|earlier|before|yesterday")
WHAT_FOLLOWS = any_of(r"following|below|follows|here(?:'s| is| are)")
CORRECTION = any_of(
    r"""correction|correct|corrected|actually|actual|in fact|i meant?|sorry|apologies|update|updated
    |revised|(?<!for )(?<!right )now|should (?:have|be|read)|on reflection|second thought"""
)
ELSEWHERE = any_of(
    r"""(?:competitor|rival|peer)(?:'s|s')
    |^(?:but |and )?(?:another|(?:a|an|one) (?:rival|competing|different|peer|sister|unrelated))
     \w+ (?:reported|reports|had|has|saw|sees|says|said|published|posted)
    |^(?:but |and |over )?(?:at|in|for) (?:another|other|(?:a|an|one|our|my) (?:\w+ )?(?:rival
    |competing|competitor|different|peer|sister|unrelated|neighbou?ring|former|previous))
    (?: (?:firm|company|companies|team|business|organi[sz]ation|hospital|school|studio|bank|plant
    |employer|project|site)s?\b|,)"""
)
COMPARISON = any_of(
    r"""^(?:up from|down from|compared|versus|vs|against|as opposed to|rather than|instead of)
    |(?:competitor|rival|peer)s?|industry (?:average|benchmark)|elsewhere
    |(?:goal|target|aim|hope|ambition) (?:is|was|of)|(?:aim|hope|hoping|aiming) (?:to|for)|(?:hate
    |like|love|hope) to (?:see|reach|hit)
    |(?:at|for|in|of) (?:an|the )other|(?:at|for|in|of) a different|someone else's"""
)
"""Its figure is given only to compare, or belongs to somebody else."""

NEGATION = any_of(
    r"not|cannot|never|no|nor|neither|nowhere|none|nobody|nothing|unable|without|anything but"
)
FLAT_NEGATION = any_of(
    r"""(?:(?:is|are|was|were|be|\w+'s)(?: \w+ly)? |^(?:and |but )?)
    (?:not|never|nowhere|neither|nor|anything but|far from)|no longer"""
)
UNTROUBLED = any_of(
    r"""(?:no|not|never|without|zero) (?:[\w']+ ){0,3}?(?:issues?|problems?|trouble|objections?
    |restrictions?|constraints?|limits?|limitations?|concerns?|difficulty|preferences?|mind|bother
    |needs?|needed|necessary|require|required|requirements?|have to|obstacle|barrier)
    |nothing (?:stops|prevents|needs)|cannot wait"""
)
NO_TROUBLE_WITH = any_of(
    r"""(?:no|not (?:have|see) an?y?) (?:\w+ )?(?:issues?|problems?|trouble|objections?|concerns?)
     (?:at all |whatsoever )?(?:with|to|about)(?: (?!as long|if|provided|except
    |unless)[\w-]+){1,4}"""
)
WILLING = any_of(
    r"""can|able|available|happy|glad|willing|fine|loves?|open|comfortable|keen|eager|okay|ok
    |flexible|works|good|free to|welcome"""
)
RULING_OUT = any_of(
    r"""not|cannot|never|no|unable|unavailable|impossible|avoid\w*|skip\w*|except|excluding|exclude
    |excused?|exempt\w*|off|(?:is|are|them|me|her|him|one|\w+'s) out|out of|(?:any\w*
    |every\w*)(?: \w+)? but|other than|apart from|aside from
    |rather than|instead of|away from|clear of|pass on|difficult|hard|tough|(?<=an )issue
    |(?<=a )problem|struggles?|tricky|no-go
    |someone else|somebody else|unworkable|free(?! to)|clear|refrain|decline|blocked"""
)
NEEDING = any_of(
    r"""needs?|needed|must|ha(?:s|ve) to|requires?|required|wants?|(?:would|\w+'d) (?:\w+ )?
    (?:like|love|help|benefit|appreciate|suit|rather|be|work)|prefer\w*|ask\w*|request\w*|please
    |only|best|better|(?<!an )(?:important|essential)|as long as|provided|should|limit\w*|at most
    |maximum|cap|ceiling|tops|(?:no|not) more than
    |capped|stick\w*|keep\w*|hop(?:es?|ing)|helps?|ideal\w*|let's|suggest|recommend|up to
    |(?:big|real|huge) difference|go easy"""
)
TALK = any_of(
    r"""regarding|concerning|discuss\w*|comment\w*|talk\w*|topic|subject|question|conversation|aware
    |remind\w*|check\w*|mention\w*|told|said|says? about|policy|update|agenda|what you|in mind
    |think about|look\w* forward to|go\w* (?:through|over)"""
)
"""Its subject is only spoken of."""
ASKS_ABOUT = any_of(r"(?:let (?:me|us) know|tell (?:me|us)) (?:what|how|when|more|about)")
LIMIT = any_of(
    r"""(?:cannot|unable to|needs?|must|has to|should not)
     (?!say|share|go into|discuss|disclose|elaborate|comment|give|provide|get into|explain)\w+"""
)
"""A limit or a need in so many words."""
