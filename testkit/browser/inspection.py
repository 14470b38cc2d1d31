"""Reads a page as an accessibility checker or a camera would."""

from pathlib import Path

import zxingcpp

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8").rstrip(";\n")


def violations(page, screen):
    page.wait_for_selector(screen)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run()")["violations"]
    return [(screen, each["id"], node["html"]) for each in found for node in each["nodes"]]


def inspect(page, screen):
    """No axe violation, and nothing cut off or covered while a notice shows."""
    assert violations(page, screen) == []
    page.evaluate("stacko.notify({ text: 'Copied. Paste it anywhere.' })")
    assert page.evaluate(LAYOUT_FAULTS) == []


def scan(picture):
    (code,) = zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)
    return code.text
