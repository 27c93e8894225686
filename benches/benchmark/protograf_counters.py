"""The peer's share of the benchmark: 1,000 numbered one-inch hex counters with a label. They have no figure."""

from protograf import Counter, CounterSheet, Create, Data, Save, T, hexagon, text

rows: list[list[str]] = [["NUMBER"], *([str(number)] for number in range(1, 1001))]

Create(filename="peer.pdf", paper="Letter", margin=0.635)
Data(data_list=rows)
CounterSheet(width=2.94, height=2.54, fill=None, stroke=None)
Counter(
    "*",
    hexagon(x=0, y=0, height=2.54, fill="darkseagreen", stroke="black"),
    text(text="Orc", x=1.47, y=1.0, font_size=9),
    text(text=T("{{NUMBER}}"), x=1.47, y=1.8, font_size=9),
)
Save()
