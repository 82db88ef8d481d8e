load helpers

@test "every fuzz target has seeds, and passes on them and on what was found" {
	local target
	for target in $("$BUILD/replay"); do
		echo "$target"
		"$BUILD/replay" "$target" "$DATA/fuzz/$target"/*
	done
	same "$("$BUILD/replay" | sort | xargs)" "$(cd "$DATA/fuzz" && printf '%s\n' * | sort | xargs)"
}
