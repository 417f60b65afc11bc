@echo off
rem Runs Ruleboard from the unpacked download, in the caller's directory.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "JAR=%~dp0lib\ruleboard.jar"
set "CLASSES=%~dp0lib\ruleboard.jsa"
set "TUNING=-XX:+UseSerialGC -XX:TieredStopAtLevel=1"
if not exist "%CLASSES%" "%JAVA%" %TUNING% -XX:ArchiveClassesAtExit="%CLASSES%" -jar "%JAR%" check first-steps >nul 2>&1 <nul
for %%c in (playtest tune count solve studio host) do if "%~1"=="%%c" set "TUNING=-XX:+UseParallelGC -XX:+UseCondCardMark -Xmn64m"
if "%~1"=="lsp" set "TUNING=-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx256m -Xmn32m"
if not defined RULEBOARD_RULES set "RULEBOARD_RULES=%~dp0rules"
if not defined RULEBOARD_BOARDS set "RULEBOARD_BOARDS=%~dp0boards"
if not defined RULEBOARD_CACHE if defined LOCALAPPDATA set "RULEBOARD_CACHE=%LOCALAPPDATA%\ruleboard"
"%JAVA%" %TUNING% -XX:SharedArchiveFile="%CLASSES%" -Xlog:disable %RULEBOARD_JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%
