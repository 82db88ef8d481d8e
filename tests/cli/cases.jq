# Turns each recorded case of the original into shell commands for cases.bats.
def write($folder): to_entries[] | @sh "printf %s \(.value) >\($folder + "/" + .key)";

@sh "begin_case \(.name)",
(.files | write("here")),
(.files + .writes | write("expected")),
@sh "run_case \(.stdin // "") \(.args)",
@sh "check status \(.status)",
if has("stdout") then @sh "check stdout \(.stdout)"
else @sh "check digest \(.stdout_sha256)" end,
if has("stderr_last") then @sh "check last \(.stderr_last)"
else @sh "check part \(.stderr_contains)" end,
"check files"
