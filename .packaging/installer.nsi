; The installer for Windows: for one user, with no administrator's rights.
; `.packaging/build` defines VERSION, FOLDER, ICON and OUTPUT.

!ifdef SIXTY_FOUR_BIT
  Target amd64-unicode
!else
  Unicode true
!endif
!include MUI2.nsh

!define PLAY "$INSTDIR\Play Sandglass.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sandglass"
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\Run"

Name "Sandglass"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Sandglass"
RequestExecutionLevel user
ManifestDPIAware true

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PLAY}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KeepsData)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean

LangString KeepsData ${LANG_ENGLISH} "Sandglass will be removed. Your saved games, scores and settings stay."
LangString KeepsData ${LANG_KOREAN} "Sandglass를 제거합니다. 저장된 게임, 점수, 설정은 그대로 남습니다."
LangString IsRunning ${LANG_ENGLISH} "Sandglass is running. Close it, and try again."
LangString IsRunning ${LANG_KOREAN} "Sandglass가 실행 중입니다. 닫은 뒤 다시 시도하세요."

; Windows does not let the file of a running program be opened for writing.
!macro RefuseIfRunning PROGRAM
  ${Do}
    ${IfNot} ${FileExists} "${PROGRAM}"
      ${Break}
    ${EndIf}
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsRunning)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; Removes only what an installer put there, so that an upgrade leaves no stale library behind.
!macro RemoveProgram
  !insertmacro RefuseIfRunning "${PLAY}"
  !insertmacro RefuseIfRunning "$INSTDIR\sandglass.exe"
  ${If} ${FileExists} "$INSTDIR\sandglass.exe"
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\sandglass.exe"
    Delete "${PLAY}"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Sandglass.lnk" "${PLAY}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Sandglass"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PLAY}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Sandglass.lnk"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegValue HKCU "${RUN_KEY}" "Sandglass" ; the kiosk's start at log-in
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
