"""The gaps as a bar chart, for the docs."""

PIXELS_A_SECOND = 170
COLOURS = {"ours": "#0f6b5c", "stock": "#a9b3af"}
NAMES = {"faq": "FAQ question", "open": "Open question", "search": "Slot search", "confirm": "Confirmation"}


def chart(both):
    rows = {kind: {"greeting": figures["greeting"], **figures["gap by turn"]} for kind, figures in both.items()}
    parts = ['<text x="12" y="22" font-weight="bold">Median seconds to the first word</text>']
    for index, turn in enumerate(rows["ours"]):
        top = 40 + index * 42
        parts.append(f'<text x="12" y="{top + 20}">{NAMES.get(turn, turn.capitalize())}</text>')
        for offset, kind in ((0, "ours"), (16, "stock")):
            width = round(rows[kind][turn] * PIXELS_A_SECOND)
            label = f"{rows[kind][turn]:.2f}" + (" Frontdesk" if kind == "ours" else " stock") * (index == 0)
            parts.append(f'<rect x="125" y="{top + offset}" width="{width}" height="14" fill="{COLOURS[kind]}"/>')
            parts.append(f'<text x="{131 + width}" y="{top + offset + 12}">{label}</text>')
    frame = 'xmlns="http://www.w3.org/2000/svg" width="640" height="340" font-family="sans-serif" font-size="13"'
    return "\n".join([f"<svg {frame}>", '<rect width="100%" height="100%" fill="#fff"/>', *parts, "</svg>\n"])
