# Writes a maze as other people's programs do. Each function reads a grid of
# # and spaces, perhaps with S and G in it, and knows nothing of the readers.

# grid [OPTION...] makes such a grid, with the options of maze-gen.
grid() {
	maze-gen "$@" | maze-render | sed '1d; $d; s/\*/#/g'
}

# on_grid PROGRAM [AWK-OPTION...] runs the program once the grid is in at(x, y).
on_grid() {
	LC_ALL=C awk "${@:2}" '
		function at(x, y) { return x < 0 || y < 0 ? "" : substr(row[y], x + 1, 1) }
		function wall(x, y) { return at(x, y) == "#" }
		function arms(x, y) {
			return wall(x, y - 1) + 2 * wall(x + 1, y) + 4 * wall(x, y + 1) + 8 * wall(x - 1, y)
		}
		function times(text, count,    all) {
			while (count-- > 0) all = all text
			return all
		}
		{ row[H++] = $0; W = length($0) > W ? length($0) : W }
		END { '"$1"' }'
}

# as_symbols WALL FLOOR START GOAL [SEPARATOR [BEFORE [AFTER]]]
as_symbols() {
	on_grid '
		is["#"] = w; is[" "] = f; is["S"] = s; is["G"] = g
		for (y = 0; y < H; y++) {
			line = before
			for (x = 0; x < W; x++)
				line = line (x ? between : "") (at(x, y) in is ? is[at(x, y)] : at(x, y))
			print line after
		}' -v w="$1" -v f="$2" -v s="$3" -v g="$4" -v between="${5-}" \
		-v before="${6-}" -v after="${7-}"
}

export BOX_LINES=' ,╵,╶,└,╷,│,┌,├,╴,┘,─,┴,┐,┤,┬,┼'

# as_lines POSTS ACROSS UPRIGHT WIDTH ROWS. POSTS is one symbol, or sixteen by
# their arms. A cell is WIDTH characters by ROWS lines, and either may be 0.
as_lines() {
	on_grid '
		kinds = split(posts, post, ",")
		for (y = 0; y < H; y++) for (i = 0; i < (y % 2 ? rows : 1); i++) {
			line = ""
			for (x = 0; x < W; x++) {
				n = x % 2 ? width : 1
				if (x % 2 + y % 2 == 0) line = line post[kinds > 1 ? arms(x, y) + 1 : 1]
				else if (wall(x, y)) line = line times(y % 2 ? upright : across, n)
				else if (n > 0) line = line times(" ", int((n - 1) / 2)) \
					(i ? " " : at(x, y)) times(" ", int(n / 2))
			}
			print line
		}' -v posts="$1" -v across="$2" -v upright="$3" -v width="$4" -v rows="$5"
}

# as_underscores WIDTH POST
as_underscores() {
	on_grid '
		for (y = 0; y < H; y += 2) {
			line = ""
			for (x = 0; x < W; x++) {
				side = wall(x, y) ? "_" : " "
				if (x % 2 == 0) line = line (wall(x, y - 1) ? "|" : post)
				else line = line (at(x, y - 1) ~ /[SG]/ ? at(x, y - 1) : side) times(side, width - 1)
			}
			print line
		}' -v width="$1" -v post="$2"
}

# as_half_blocks FIRST-ROW WIDTH, where -1 leaves the first half empty.
as_half_blocks() {
	on_grid '
		split(" ,▀,▄,█", block, ",")
		for (y = first; y < H; y += 2) {
			line = ""
			for (x = 0; x < W; x++)
				line = line times(block[1 + wall(x, y) + 2 * wall(x, y + 1)], width)
			print line
		}' -v first="$1" -v width="$2"
}

as_quarter_blocks() {
	on_grid '
		split(" ,▘,▝,▀,▖,▌,▞,▛,▗,▚,▐,▜,▄,▙,▟,█", block, ",")
		for (y = 0; y < H; y += 2) {
			line = ""
			for (x = 0; x < W; x += 2)
				line = line block[1 + wall(x, y) + 2 * wall(x + 1, y) + \
					4 * wall(x, y + 1) + 8 * wall(x + 1, y + 1)]
			print line
		}'
}

as_digits() {
	on_grid '
		for (y = 1; y < H; y += 2) {
			for (x = 1; x < W; x += 2) {
				printf "%X", arms(x, y)
				end[at(x, y)] = (x - 1) / 2 "," (y - 1) / 2
			}
			print ""
		}
		if ("S" in end) print "\n" end["S"] "\n" end["G"]'
}

as_maz() {
	printf '%b' "$(on_grid '
		for (x = 1; x < W; x += 2) for (y = H - 2; y > 0; y -= 2)
			printf "\\x%02x", arms(x, y)')"
}

as_num() {
	on_grid '
		for (x = 1; x < W; x += 2) for (y = H - 2; y > 0; y -= 2)
			print (x - 1) / 2, (H - 2 - y) / 2,
				wall(x, y - 1), wall(x + 1, y), wall(x, y + 1), wall(x - 1, y)'
}

as_tokens() {
	on_grid '
		printf "<ADJLIST_START>"
		for (y = 1; y < H; y += 2) for (x = 1; x < W; x += 2) {
			r = (y - 1) / 2; c = (x - 1) / 2
			if (!wall(x + 1, y)) printf " (%d,%d) <--> (%d,%d) ;", r, c + 1, r, c
			if (!wall(x, y + 1)) printf " (%d,%d) <--> (%d,%d) ;", r, c, r + 1, c
			end[at(x, y)] = "(" r "," c ")"
		}
		print " <ADJLIST_END> <ORIGIN_START>", end["S"], "<ORIGIN_END>",
			"<TARGET_START>", end["G"], "<TARGET_END>"'
}

# as_tmx WALL FLOOR
as_tmx() {
	on_grid '
		print "<?xml version=\"1.0\" encoding=\"UTF-8\"?>"
		printf "<map orientation=\"orthogonal\" width=\"%d\" height=\"%d\"", W, H
		print " tilewidth=\"16\" tileheight=\"16\">"
		print " <layer name=\"Level\">\n  <data encoding=\"csv\">"
		for (y = 0; y < H; y++) {
			for (x = 0; x < W; x++) {
				printf "%s%s", wall(x, y) ? w : f, x < W - 1 || y < H - 1 ? "," : ""
				end[at(x, y)] = "x=\"" 16 * x + 8 "\" y=\"" 16 * y + 8 "\""
			}
			print ""
		}
		print "</data>\n </layer>"
		if ("S" in end) print " <objectgroup><object name=\"Start\"", end["S"] "/>" \
			"<object type=\"exit\"", end["G"] "/></objectgroup>"
		print "</map>"' -v w="$1" -v f="$2"
}

# as_list BEFORE AFTER: puts the lines of standard input in a list.
as_list() {
	echo "$1"
	sed '$!s/$/,/'
	echo "$2"
}

as_strings() {
	sed 's/.*/"&"/' | as_list "$@"
}

# The walls and ends of the maze on standard input.
maze_of() {
	maze-solve "$@" | grep -E '^([^#]|# maze\.(start|goal))'
}

# reads_as GRID [OPTION...]: standard input is the maze in the file GRID.
reads_as() {
	same "$(maze_of "${@:2}")" "$(maze_of --from chars "$1")"
}
