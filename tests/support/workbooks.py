"""Small .xlsx workbooks, written for tests."""

import io
from html import escape
from zipfile import ZIP_DEFLATED, ZipFile

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"


def workbook(padding=0, **worksheets):
    """`padding` is so many spaces in each worksheet's XML, to make a large one."""
    texts, file = [], io.BytesIO()

    def cell(place, value):
        if isinstance(value, str):
            texts.append(f"<si><t>{escape(value)}</t></si>")
            return f'<c r="{place}" t="s"><v>{len(texts) - 1}</v></c>'
        return "" if value is None else f'<c r="{place}"><v>{value}</v></c>'

    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        listed, links = (
            "",
            f'<Relationship Id="s" Type="{RELATIONS}/sharedStrings" Target="sharedStrings.xml"/>',
        )
        for number, (title, rows) in enumerate(worksheets.items(), 1):
            listed += f'<sheet name="{title}" sheetId="{number}" r:id="w{number}"/>'
            path = f"worksheets/sheet{number}.xml"
            links += f'<Relationship Id="w{number}" Type="{RELATIONS}/worksheet" Target="{path}"/>'
            cells = (
                [cell(f"{chr(65 + c)}{r}", v) for c, v in enumerate(row)] for r, row in enumerate(rows, 1)
            )
            data = "".join(f'<row r="{r}">{"".join(row)}</row>' for r, row in enumerate(cells, 1))
            sheet = f'<worksheet xmlns="{MAIN}">{" " * padding}<sheetData>{data}</sheetData></worksheet>'
            archive.writestr(f"xl/{path}", sheet)
        book = f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>'
        archive.writestr("xl/workbook.xml", book)
        archive.writestr(
            "xl/_rels/workbook.xml.rels", f'<Relationships xmlns="{PACKAGE}">{links}</Relationships>'
        )
        archive.writestr("xl/sharedStrings.xml", f'<sst xmlns="{MAIN}">{"".join(texts)}</sst>')
    return file.getvalue()
