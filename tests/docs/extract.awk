# Turns the ```c blocks of one Markdown page into programs, whose names start with `out`.
#   A block with its own main() is a program.
#   A block under <!-- from PATH --> must be found, word for word, in that file.
#   The rest make one program, in order: a block that starts with static, typedef or #include goes
#   outside main(), and any other inside, where it sees the variables of those before it.
#   Lines between "<!-- c" and "-->" count as a block that readers do not see.

function check_quote(path,    line, text) {
    while ((getline line <path) > 0) text = text line "\n"
    close(path)
    if (index(text, block)) return
    print FILENAME ":" start ": this block is not in " path >"/dev/stderr"
    failed = 1
}

function take_block(    placed) {
    placed = "#line " start " \"" FILENAME "\"\n" block
    if (block ~ /int main\(/) printf "%s", block >(out "-" ++programs ".c")
    else if (source != "") check_quote(source)
    else if (block ~ /^(\/\*[^\n]*\n)?(static|typedef|#include)/) outside = outside placed
    else {
        inside = inside "{\n" placed
        braces = braces "}"
    }
}

reading && /^(```|-->)$/ { take_block(); reading = 0; source = ""; next }
reading { block = block $0 "\n"; next }
/^<!-- from .* -->$/ { source = $3 }
/^(```c|<!-- c)$/ { reading = 1; block = ""; start = NR + 1 }

END {
    if (outside inside != "") {
        headers = "#include <assert.h>\n#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
        printf "%s#include <truearc/truearc.h>\n%sint main(void) {\n%s%s}\n",
            headers, outside, inside, braces >(out ".c")
    }
    exit failed
}
