"""What each platform writes and accepts, as data.

A header in lower case without spaces is in the form that `header_word` gives.
"""

from __future__ import annotations

from generator.core.records import NamedTuple


class GradeFormat(NamedTuple):
    """A platform's exported gradebook, and the file that its importer takes.

    An export has all the headers of one of the `signatures`. `assignment` matches the header of a
    column of points, with the groups `title`, `header` (as it is uploaded) and perhaps `most`.
    An upload starts with the `identity` columns, and a row needs a value in one of the `keys`.
    The importer takes the `optional` ones only together.
    """

    name: str
    where_to_import: str
    signatures: tuple[tuple[str, ...], ...] = ()
    assignment: str = ""
    identity: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    name_header: str = ""
    last_column: tuple[str, str] | None = None  # its header, and what every row holds
    excused: str = ""
    quotes_all: bool = False
    takes_negatives: bool = True
    feedback_name: str = ""


class ResponseFormat(NamedTuple):
    """A spreadsheet of answers, known by all the headers of one of its `signatures`.

    `serial` heads a number that grows with each response. `account` heads the platform's own
    number for a student. `question` matches a question's header, and its group is the wording.
    """

    signatures: tuple[tuple[str, ...], ...] = ()
    serial: str = ""
    account: str = ""
    question: str = ""
    own_columns: str = ""  # matches the headers that hold no answer
    renamed: str = ""  # matches a header that was changed to differ from one of the form's own
    escaped_comma: str = ""


# Canvas

CANVAS = GradeFormat(
    "Canvas",
    where_to_import="Grades, Import",
    signatures=(
        ("student", "id", "section"),
        ("student", "id", "sisloginid"),
        ("lastname", "firstname", "id", "sisloginid"),
    ),
    assignment=r"(?P<header>(?P<title>.+) \(\d+\))",
    identity=("Student", "ID", "SIS User ID", "SIS Login ID", "Section"),
    keys=("ID",),
    optional=("SIS User ID", "SIS Login ID"),
    name_header="Student",
    excused="EX",
)
CANVAS_QUIZ = ResponseFormat(
    signatures=(("id", "submitted", "attempt"), ("id", "sisid", "attempt")),
    serial="attempt",
    account="id",
    question=r"\d+: (.+)",
    # A question's points head the column after it.
    own_columns=r"[\d.,]+|section_id|section_sis_id|n correct|n incorrect",
    escaped_comma="\\,",
)
CANVAS_POINTS_ROW = "pointspossible"
# The second is also what a person may be called, so it counts only in Canvas's own files.
CANVAS_TEST_STUDENT, CANVAS_TEST_STUDENT_IN_ORDER = "student,test", "teststudent"
# `lovelaceada_LATE_4711_90210_answers`. Canvas drops what it cannot spell, even a whole name.
CANVAS_FILE = (
    r"(?:(?!LATE_)(?P<name>[^\W\d_]*)_)?(?:LATE_|late_)?(?P<number>\d+)_(?P<file>\d{1,20})_.*"
)

# Moodle

MOODLE = GradeFormat(
    "Moodle",
    where_to_import="the assignment's Upload grading worksheet",
    takes_negatives=False,
    feedback_name="{name}_{number}_assignsubmission_file_feedback.txt",
)
# A worksheet's headers are in the teacher's language, so it is known by its `Participant 4711`,
# and by `Last modified (grade)`, whose brackets hold the header of the grades. The maximum follows
# the grade.
MOODLE_PARTICIPANT = r"(?i)(?:participant|partecipante|teilnehmer|deelnemer)\D*(\d+)"
MOODLE_MODIFIED = r".+ \((.+)\)"
MOODLE_NEVER = "-"
MOODLE_CHANGEABLE, MOODLE_LOCKED = "gradecanbechanged", "no"  # a header, and a cell under it
# `Ada Lovelace_4711_assignsubmission_file_`, a folder or the start of a file's name.
MOODLE_FILE = r"(?P<name>.+?)_(?P<number>\d+)_assignsubmission_.*"

# Blackboard

BLACKBOARD = GradeFormat(
    "Blackboard",
    where_to_import="Grade Center, Work Offline, Upload",
    signatures=(("username", "lastaccess"), ("username", "availability")),
    # A calculated column has `up to 10`, and one of letters or percentages has no `Score`.
    assignment=r"(?P<header>(?P<title>.+) \[Total Pts: (?P<most>[\d.,]+)(?: Score)?\] ?\|\d+)",
    identity=("Username",),
    keys=("Username",),
    quotes_all=True,
)
BLACKBOARD_UNGRADED = ("needsgrading", "inprogress")  # in place of a grade
BLACKBOARD_PREVIEW_USER = "_previewuser"
# `HW_alove_attempt_2026-01-05-09-00-00`, the receipt for an attempt. Its files' names go on.
BLACKBOARD_RECEIPT = r"(?P<title_and_login>.+)_attempt_(?P<time>\d{4}(?:-\d\d){5})"
BLACKBOARD_FILE = rf"{BLACKBOARD_RECEIPT}(?:_.*)?"

# Brightspace

BRIGHTSPACE = GradeFormat(
    "Brightspace",
    where_to_import="Grades, Enter Grades, Import",
    signatures=(("orgdefinedid", "endoflineindicator"), ("username", "endoflineindicator")),
    assignment=(
        r"(?P<header>(?P<title>.+) Points Grade)(?: <Numeric MaxPoints:(?P<most>[\d.,]+).*>)?"
    ),
    identity=("OrgDefinedId", "Username"),
    keys=("OrgDefinedId", "Username"),
    last_column=("End-of-Line Indicator", "#"),
)
# `4711-900 - Ada Lovelace - Jan 5, 2026 905 AM`, a folder or the start of a file's name.
# Some sites put a login before the name.
BRIGHTSPACE_FILE = (
    r"(?P<number>\d+)-\d+ - (?:(?P<login>\S*\d\S*) (?:- )?)?(?P<name>.+?) ?- "
    r"(?P<time>[^-]*\d{4}[^-]*?)(?: - .*)?"
)
BRIGHTSPACE_INDEX = "index.html"

# Web forms

MICROSOFT_FORMS = ResponseFormat(
    signatures=(
        ("id", "completiontime"),
        ("id", "starttime"),
        ("id", "startzeit"),
        ("id", "heurededebut"),
        ("id", "horadeinicio"),
    ),
    serial="id",
    own_columns=r"(?:Points|Feedback) - .*|Quiz feedback|Grade posted time",
    renamed=r"(?i)(name|id|email)\d",
)
# When a row was handed in, best first: in Microsoft's, Google's, Canvas's and Moodle's words.
TIME_COLUMNS = (
    "completiontime", "fertigstellungszeit", "heuredefin", "horadefinalizacion",
    "timestamp", "zeitstempel", "horodateur", "marcatemporal",
    "informazionicronologiche", "carimbodedatahora", "tijdstempel",
    "submitted", "submittedat", "submittedon", "completed",
)  # fmt: skip
# What else they add to the answers.
COLUMNS_OF_A_FORM = (
    "starttime", "startzeit", "heurededebut", "horadeinicio", "lastmodifiedtime", "started",
    "startedon", "timetaken", "time", "score", "totalscore", "totalpoints", "state", "status",
    "attempt", "section", "group", "groups", "institution", "department",
)  # fmt: skip

GRADE_FORMATS = (CANVAS, BLACKBOARD, BRIGHTSPACE)  # those that their headers show
RESPONSE_FORMATS = (CANVAS_QUIZ, MICROSOFT_FORMS)
FILE_NAMES = (MOODLE_FILE, BLACKBOARD_FILE, BRIGHTSPACE_FILE)  # each may name a folder too
