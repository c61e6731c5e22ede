; Hairpin-setup.exe, from the bundle in dist/windows/. It installs for one user, with no administrator.
; The Polish, Czech and Russian texts are model-translated.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hairpin"
!define PROGRAM "$INSTDIR\hairpinw.exe"

Name Hairpin
BrandingText "Hairpin ${VERSION}"
OutFile "..\..\dist\Hairpin-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Hairpin"
InstallDirRegKey HKCU "${LISTED}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Hairpin
VIAddVersionKey /LANG=0 FileDescription "Hairpin setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define MUI_ICON "..\..\build\windows\hairpin\icons\hairpin.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "..\..\build\windows\hairpin\icons\side.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows's own language picks one of these, and any other gets the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE Czech
!insertmacro MUI_LANGUAGE Russian

!macro Text id english polish czech russian
  LangString ${id} ${LANG_ENGLISH} "${english}"
  LangString ${id} ${LANG_POLISH} "${polish}"
  LangString ${id} ${LANG_CZECH} "${czech}"
  LangString ${id} ${LANG_RUSSIAN} "${russian}"
!macroend

!insertmacro Text Welcome \
  "Three tabletop racing games, for one screen and a few friends.$\n$\nHairpin is installed for you alone, and needs no administrator. An older version is replaced, and your games are kept." \
  "Trzy planszowe gry wyścigowe na jeden ekran i kilkoro przyjaciół.$\n$\nHairpin instaluje się tylko dla ciebie i nie wymaga administratora. Starsza wersja zostanie zastąpiona, a twoje gry pozostaną." \
  "Tři stolní závodní hry pro jednu obrazovku a pár přátel.$\n$\nHairpin se instaluje jen pro vás a nepotřebuje správce. Starší verze se nahradí a vaše hry zůstanou." \
  "Три настольные гоночные игры для одного экрана и нескольких друзей.$\n$\nHairpin устанавливается только для вас, права администратора не нужны. Прежняя версия будет заменена, а ваши партии сохранятся."
!insertmacro Text GamesStay \
  "Hairpin will be removed. Your games, results and settings stay." \
  "Hairpin zostanie usunięty. Twoje gry, wyniki i ustawienia pozostaną." \
  "Hairpin bude odebrán. Vaše hry, výsledky a nastavení zůstanou." \
  "Hairpin будет удалён. Ваши партии, результаты и настройки останутся."
!insertmacro Text StillOpen \
  "Hairpin is open. Close it, and try again. Its game is saved." \
  "Hairpin jest otwarty. Zamknij go i spróbuj ponownie. Gra jest zapisana." \
  "Hairpin je otevřený. Zavřete ho a zkuste to znovu. Hra je uložená." \
  "Hairpin открыт. Закройте его и повторите попытку. Партия сохранена."
!insertmacro Text Game "Hairpin game" "Gra programu Hairpin" "Hra aplikace Hairpin" "Игра Hairpin"
!insertmacro Text Lesson "Hairpin lesson" "Lekcja programu Hairpin" "Lekce aplikace Hairpin" "Урок Hairpin"
!insertmacro Text Plan "Hairpin class plan" "Plan zajęć programu Hairpin" "Plán hodiny aplikace Hairpin" "План занятия Hairpin"
!insertmacro Text Championship "Hairpin championship" "Mistrzostwa programu Hairpin" "Šampionát aplikace Hairpin" "Чемпионат Hairpin"

!macro ForEachFileType action
  !insertmacro ${action} .hairpin Game
  !insertmacro ${action} .lesson Lesson
  !insertmacro ${action} .lessons Plan
  !insertmacro ${action} .championship Championship
  System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"  ; SHCNE_ASSOCCHANGED
!macroend

!macro Register suffix kind
  WriteRegStr HKCU "${CLASSES}\${suffix}" "" "Hairpin.${kind}"
  WriteRegStr HKCU "${CLASSES}\Hairpin.${kind}" "" "$(${kind})"
  WriteRegStr HKCU "${CLASSES}\Hairpin.${kind}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\Hairpin.${kind}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro Unregister suffix kind
  ReadRegStr $0 HKCU "${CLASSES}\${suffix}" ""
  ${If} $0 == "Hairpin.${kind}"  ; Another program may have taken the suffix since.
    DeleteRegValue HKCU "${CLASSES}\${suffix}" ""
    DeleteRegKey /ifempty HKCU "${CLASSES}\${suffix}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\Hairpin.${kind}"
!macroend

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL'
      Abort
    ${EndIf}
  ${Loop}
!macroend

; Only what an installer has put there: the folder may hold someone's own files too.
!macro RemoveTheProgram
  !insertmacro WaitUntilClosed hairpinw.exe
  !insertmacro WaitUntilClosed hairpin.exe
  ${If} ${FileExists} "$INSTDIR\_internal\hairpin_assets\*"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
  Delete "$INSTDIR\hairpin.exe"
  Delete "${PROGRAM}"
!macroend

Section
  !insertmacro RemoveTheProgram
  SetOutPath "$INSTDIR"
  File /r /x file-types.cmd "..\..\dist\windows\hairpin\*"
  File /oname=licences\nsis.txt "${NSIS_LICENCE}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Hairpin.lnk" "${PROGRAM}"
  !insertmacro ForEachFileType Register

  WriteRegStr HKCU "${LISTED}" DisplayName Hairpin
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${LISTED}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTED}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTED}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveTheProgram
  !insertmacro ForEachFileType Unregister
  Delete "$SMPROGRAMS\Hairpin.lnk"
  DeleteRegKey HKCU "${LISTED}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
