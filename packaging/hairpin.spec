# PyInstaller's recipe, for Linux, Windows and macOS. bundle.py runs it.
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import (
    collect_data_files,
    collect_entry_point,
    collect_submodules,
    copy_metadata,
)

from hairpin.engine.languages import LANGUAGES

sys.path.insert(0, SPECPATH)
import contents
import icons
import licences

work = Path(workpath)
icons.draw(work / "icons")

# Rulesets are found by their entry points and art by its package's name: no import leads to them.
datas, rulesets = collect_entry_point("hairpin.rulesets")
datas += copy_metadata("hairpin")
modules = []
for package in sorted({"hairpin", "hairpin_assets", *(name.split(".")[0] for name in rulesets)}):
    datas += collect_data_files(package)
    modules += collect_submodules(package)
datas += collect_data_files("fontpkg_inter")

analysis = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    datas=datas,
    hiddenimports=[*modules, "fontpkg_inter", "_cffi_backend"],  # miniaudio's C module imports the last.
    excludes=contents.UNUSED_MODULES,
    hooksconfig={"matplotlib": {"backends": ["Agg", "PDF", "SVG"]}},
)
binaries, datas = contents.trim(analysis.binaries, analysis.datas)

everything = [*analysis.scripts, *analysis.pure, *binaries, *datas]
licences.gather((source for _, source, _ in everything), work / "licences")
datas += Tree(str(work / "licences"), prefix="licences")

archive = PYZ(analysis.pure)
icon = {"win32": "hairpin.ico", "darwin": "hairpin.icns"}.get(sys.platform)
icon = icon and str(work / "icons" / icon)


def program(name, *, console):
    return EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=icon,
        upx=False,
    )


programs = [program("hairpin", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # A Windows program either always has a console or never prints, so there is one of each.
    programs.append(program("hairpinw", console=False))
folder = COLLECT(*programs, binaries, datas, name="hairpin", upx=False)

if sys.platform == "darwin":
    kinds = {
        "hairpin": ("game", "Hairpin game"),
        "lesson": ("lesson", "Hairpin lesson"),
        "lessons": ("plan", "Hairpin class plan"),
        "championship": ("championship", "Hairpin championship"),
    }
    BUNDLE(
        folder,
        name="Hairpin.app",
        icon=icon,
        bundle_identifier="app.hairpin",
        version=version("hairpin"),
        info_plist={
            "CFBundleLocalizations": list(LANGUAGES),  # Or macOS's own dialogs stay in English.
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": title,
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeIconFile": "hairpin.icns",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [f"app.hairpin.{kind}"],
                }
                for kind, title in kinds.values()
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": f"app.hairpin.{kind}",
                    "UTTypeDescription": title,
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": [suffix]},
                }
                for suffix, (kind, title) in kinds.items()
            ],
        },
    )
