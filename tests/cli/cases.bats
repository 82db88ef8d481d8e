load helpers

run_cases() {
	jq -r -f "$BATS_TEST_DIRNAME/cases.jq" "$DATA/cases.jsonl" >commands
	export -f sha256
	same "$(LC_ALL=$1 "$BATS_TEST_DIRNAME/cases.sh" ./commands)" '350 cases, 0 faults'
}

@test "the original's 350 cases, in the C locale" {
	run_cases C
}

@test "the original's 350 cases, in a UTF-8 locale" {
	run_cases "$(locale -a | grep -i 'utf-\{0,1\}8' | sed -n 1p)"
}
