/* Any XML as the parts of a workbook: a sheet, shared strings, styles and a second sheet, parted by "~".
 * After a further "~", pairs of bytes damage the archive itself. */
#include "tests/fuzz/roster.h"
#include "tests/unit/roster/workbook.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *input = fuzz_string(data, size), *rest = input;
    struct workbook_parts parts = {0};
    parts.sheets[0] = strsep(&rest, "~");
    parts.strings = strsep(&rest, "~");
    parts.styles = strsep(&rest, "~");
    parts.sheets[1] = strsep(&rest, "~");
    struct text file = {0};
    build_workbook(parts, &file);
    for (size_t at = 0; rest && rest[0] && rest[1]; rest += 2) {
        at = (at + (unsigned char)rest[0] * 7U) % file.length;
        file.data[at] = rest[1];
    }
    fuzz_roster(file.data, file.length);
    text_free(&file);
    free(input);
    return 0;
}
