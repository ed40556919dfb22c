"""The only fonts that a test's browser has, so that no result depends on the machine's.

They are DejaVu, which is as wide as `system-ui` gets.
"""

from pathlib import Path
from xml.sax.saxutils import escape

from margins.builder import Checkout
from margins.builder.packages import node_modules

CONFIG = """<fontconfig>
  <dir>{fonts}</dir>
  <cachedir>{cache}</cachedir>
  <alias binding="strong"><family>serif</family><prefer><family>DejaVu Serif</family></prefer></alias>
  <alias binding="strong"><family>monospace</family><prefer><family>DejaVu Sans Mono</family></prefer></alias>
  <match><edit name="family" mode="append_last" binding="strong"><string>DejaVu Sans</string></edit></match>
</fontconfig>"""


def write_font_config(folder: Path) -> Path:
    """A file for `FONTCONFIG_FILE`, which every browser on Linux obeys."""
    fonts = node_modules(Checkout.here()) / "dejavu-fonts-ttf" / "ttf"
    config = folder / "fonts.conf"
    config.write_text(CONFIG.format(fonts=escape(str(fonts)), cache=escape(str(folder))), encoding="utf-8")
    return config
