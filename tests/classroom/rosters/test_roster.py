import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from generator.classroom.rosters.roster import read_roster
from generator.classroom.rosters.spreadsheets import MOST_STUDENTS
from generator.core.errors import SheetError
from generator.reading import workbooks

CLASS = [("Ada Lovelace", "007"), ("José Núñez", "12")]
CLEAN = "name,id\nAda Lovelace,007\nJosé Núñez,12\n"


@pytest.fixture
def roster(tmp_path):
    def read(contents, name="class.csv"):
        path = Path(tmp_path, name)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return read_roster(path)

    return read


def names_and_ids(students):
    return [(student.name, student.id) for student in students]


def saved(workbook):
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "contents",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace("12", "12.0"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        'Students\n"AI, autumn",\n\n' + CLEAN,
        ",,,\n,NAME,, Student ID \n,Ada Lovelace,,007\n,,,\n,José Núñez,,12\n",
        '"Full\nname",id\n"Ada\nLovelace",="007"\nJosé Núñez,12',
        "name,id\nAda Lovelace,007\nname,id\nJosé Núñez,12\n",
        "name,id,Name\nAda Lovelace,007,Ada Lovelace\nJosé Núñez,12,\n",
        "Name;Surname;ID\nAda;Lovelace;007\nJosé;Núñez;12\n",
        "First name,Surname,ID number,Email address\nAda,Lovelace,007,a@x\nJosé,Núñez,12,j@x\n",
        "Identifier,Full name,ID number\nParticipant 1,Ada Lovelace,007\nP 2,José Núñez,12\n",
        "Timestamp,What is your name?,Student ID\n1/2,Ada Lovelace,007\n1/2,José Núñez,12\n",
        "Last Name,First Name,Username,Student ID\nLovelace,Ada,al,007\nNúñez,José,jn,12\n"
        "Doe_PreviewUser,Jo,jd_previewuser,\n",
    ],
)
def test_a_roster_reads_the_same_however_it_is_saved(roster, contents):
    assert names_and_ids(roster(contents)) == CLASS


def test_the_rows_that_canvas_adds_are_no_students(roster):
    (student,) = roster(
        "Student,ID,SIS User ID,Section,HW (1)\n,,,,Manual Posting\n    Points Possible,,,,10\n"
        '"Lovelace, Ada",11,007,A,\n"Student, Test",99,,A,\n'
    )
    assert (student.name, student.id) == ("Lovelace, Ada", "11")
    assert student.columns[2:] == (("SIS User ID", "007"), ("Section", "A"), ("HW (1)", ""))


def test_either_column_will_do(roster):
    assert names_and_ids(roster("name\nLovelace, Ada\n")) == [("Lovelace, Ada", "")]
    assert names_and_ids(roster("ID\n007\n7\n")) == [("", "007"), ("", "7")]


def test_namesakes_are_told_apart_by_their_ids(roster):
    assert len(roster("name,id\nLi Ming,1\nLi Ming,2\n")) == 2


def test_columns_with_one_header_are_all_kept(roster):
    (student,) = roster("name,note,note,\nAda,a,b,c\n")
    assert student.columns[1:] == (("note", "a"), ("note (2)", "b"), ("Column 4", "c"))


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ("name,id\nAda,1\nBo,1\n", r":3:1: the id `1` appears twice \(first on line 2\)"),
        ("name\nAda\n\nada\n", ":4:1: the name `ada` appears twice"),
        ("name,id\nAda,1\nAda,\n", ":3:1: the name `Ada` appears twice"),
        ("name,id,name\nAda,1,Bo\n", ":1:1: two columns are called `name`"),
        ("name,id\nLovelace, Ada,1\n", ":2:1: this row has more cells"),
        ('name,id\n"Ada,1\nBo,2\n', ":2:1: .* close the quotation"),
        ('name,id,note\nAda,1,"a\nb"\n,,c\n', ":4:1: this row has neither"),
        ("name,id\nAda,1.23457E+11\n", ":2:1: a spreadsheet has rounded"),
        ("Ada,1\nBo,2\n", ":1:1: found no header row"),
        ("", ":1:1: found no header row"),
        ("Class\nname,id\n", ":2:1: there is no student"),
        (CLEAN.encode("cp1252"), ":3:1: .* `CSV UTF-8`"),
        (b"PK\x03\x04 cut short", ":1:1: cannot read this file as an Excel workbook"),
    ],
)
def test_an_unclear_roster_is_refused_at_its_line(roster, contents, message):
    with pytest.raises(SheetError, match=f"class.csv{message}"):
        roster(contents)


def test_the_limit_on_students_is_exact(roster):
    full = "id\n" + "".join(f"{number}\n" for number in range(MOST_STUDENTS))
    assert len(roster(full)) == MOST_STUDENTS
    with pytest.raises(SheetError, match="limit of 5,000 students"):
        roster(full + "one more\n")


def test_a_workbook_reads_as_excel_shows_it(roster):
    workbook = Workbook()
    workbook.active.append(["Notes for the course"])
    sheet = workbook.create_sheet("Class")
    for row in (["Autumn"], [], ["Name", "ID"], ["Ada Lovelace", 7], ["José Núñez", 12.0]):
        sheet.append(row)
    sheet["B4"].number_format = "000"
    assert names_and_ids(roster(saved(workbook), "class.xlsx")) == CLASS
    workbook.copy_worksheet(sheet)
    with pytest.raises(SheetError, match="`Class` and `Class Copy` each hold students"):
        roster(saved(workbook), "class.xlsx")


def test_a_workbook_that_unpacks_past_the_limit_is_refused(roster, monkeypatch):
    monkeypatch.setattr(workbooks, "_MOST_UNPACKED", 1000)
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 1001)
    with pytest.raises(SheetError, match="when unpacked"):
        roster(file.getvalue(), "class.xlsx")


@pytest.mark.parametrize(
    ("header", "row", "name"),
    [
        ("Name;Vorname;ID", "Martinez;Martin;7", "Martin Martinez"),
        ("Nachname;Vorname;Matrikelnummer", "Roth;Eva;7", "Eva Roth"),
        ("Nom;Prénom;N° étudiant", "Roth;Eva;7", "Eva Roth"),
        ("Nombre;Apellido(s);Número de ID", "Eva;Roth;7", "Eva Roth"),
        ("Nombre;Primer apellido;Segundo apellido;DNI", "Eva;Gil;Paz;7", "Eva Gil Paz"),
        ("Cognome;Nome;Matricola", "Roth;Eva;7", "Eva Roth"),
        ("Nome;Sobrenome;Matrícula", "Eva;Roth;7", "Eva Roth"),
        ("Voornaam;Tussenvoegsel;Achternaam;Studentnummer", "Jan;de;Wit;7", "Jan de Wit"),
        ("Name;Surname;ID", "李明;李;7", "李明"),
    ],
)
def test_headers_in_other_languages(roster, header, row, name):
    (student,) = roster(f"{header}\n{row}\n")
    assert (student.name, student.id) == (name, "7")


def test_unknown_headers_are_shown_beside_the_wanted_ones(roster):
    with pytest.raises(SheetError, match=r"`Sukunimi` and `Etunimi`.*`Student number`"):
        roster("Kurssi\nSukunimi;Etunimi\nAho;Eva\n")
