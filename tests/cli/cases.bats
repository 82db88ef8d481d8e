load helpers

run_cases() {
	jq -r -f "$BATS_TEST_DIRNAME/cases.jq" "$DATA/cases.jsonl" >commands
	export -f sha256
	same "$("$BATS_TEST_DIRNAME/cases.sh" ./commands)" '350 cases, 0 faults'
}

@test "the original's 350 cases, in the C locale" {
	LC_ALL=C run_cases
}

@test "the original's 350 cases, in a UTF-8 locale" {
	use_utf8_locale
	run_cases
}
