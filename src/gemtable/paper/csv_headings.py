"""What the title of a spreadsheet's row or column says about it, in English, Korean or Japanese."""

from enum import Enum, auto

from gemtable.core.words import fold


class Title(Enum):
    NONE = auto()
    VALUES = auto()
    NAMES = auto()
    KEYS = auto()
    NOTES = auto()
    SUMS = auto()
    """What the spreadsheet worked out, or has for reference."""
    COUNTER = auto()
    OTHER = auto()
    """Anything else, which is how a player's name looks."""


_WORDS = {
    Title.VALUES: "value values count number amount quantity qty collected circles "
    "값 개수 수량 値 数 個数 数量",
    Title.NAMES: "name names player players 이름 플레이어 名前 氏名 プレイヤー",
    Title.KEYS: "key element elements item track 항목 원소 項目 元素",
    Title.NOTES: "note notes comment comments remark remarks memo description date "
    "비고 메모 날짜 備考 メモ 日付",
    Title.SUMS: "total totals sum subtotal grand_total total_points total_score final_score "
    "points pts score average mean rank winner most maximum limit "
    "합계 총계 총점 계 점수 평균 순위 合計 総計 小計 計 得点 点数 平均 順位",
    Title.COUNTER: "# no no. nr nr. id row line index 번호 番号",
}
_TITLES = {word: title for title, words in _WORDS.items() for word in words.split()}

ASIDE = (Title.NOTES, Title.SUMS, Title.COUNTER)
"""The rows and columns that are passed over."""


def title_of(cell: str) -> Title:
    return (
        _TITLES.get(fold(cell.rstrip(":\N{FULLWIDTH COLON}")), Title.OTHER) if cell else Title.NONE
    )
