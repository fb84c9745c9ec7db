; Installs for one user, so it needs no administrator. build.sh defines the names in capitals.
; Saved games lie elsewhere, in $LOCALAPPDATA\streets-qt, and nothing here touches them.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define PROGRAM "$INSTDIR\streets-qt-gui.exe"
!define SHORTCUT "$SMPROGRAMS\Streets.lnk"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\streets-qt"

Name "Streets"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Streets"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"
BrandingText "Streets ${VERSION}"

!define MUI_ICON "../bundle/icon.ico"
!define MUI_UNICON "../bundle/icon.ico"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GAMES_STAY)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString WELCOME ${LANG_ENGLISH} "This installs Streets ${VERSION} for your user and puts it in \
    the Start menu.$\n$\nIt replaces any earlier version. Your games and statistics are kept."
LangString WELCOME ${LANG_GERMAN} "Streets ${VERSION} wird für Ihr Benutzerkonto installiert und \
    ins Startmenü eingetragen.$\n$\nEine frühere Version wird ersetzt. Ihre Spiele und Ihre \
    Statistik bleiben erhalten."
LangString GAMES_STAY ${LANG_ENGLISH} "Streets will be removed. Your games and statistics are kept."
LangString GAMES_STAY ${LANG_GERMAN} "Streets wird entfernt. Ihre Spiele und Ihre Statistik \
    bleiben erhalten."
LangString IS_OPEN ${LANG_ENGLISH} "Streets is open. Close it, then try again."
LangString IS_OPEN ${LANG_GERMAN} "Streets ist geöffnet. Schließen Sie es und versuchen Sie es \
    erneut."
LangString TOO_OLD ${LANG_ENGLISH} "Streets needs Windows 10 or later."
LangString TOO_OLD ${LANG_GERMAN} "Streets benötigt Windows 10 oder neuer."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Streets"
VIAddVersionKey /LANG=0 FileDescription "Streets Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The streets-qt contributors"

; Windows refuses to open a running program for writing.
!macro WaitUntilClosed FILE
    ${While} ${FileExists} "${FILE}"
        ClearErrors
        FileOpen $0 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IS_OPEN)" /SD IDCANCEL IDRETRY +2
        Abort "$(IS_OPEN)"
    ${EndWhile}
!macroend

; By name, since /D may have put the game in a folder that holds other files too.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\streets-qt.exe"
    ${If} ${FileExists} "$INSTDIR\_internal\streets_qt\*"
        RMDir /r "$INSTDIR\_internal"
    ${EndIf}
    Delete "${PROGRAM}"
    Delete "$INSTDIR\streets-qt.exe"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(TOO_OLD)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" DisplayName "Streets"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" Publisher "The streets-qt contributors"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${ENTRY}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
