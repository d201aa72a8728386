#include "server/files/roster/remarks.h"

#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "server/sentences.h"

void remarks_add(struct remarks *remarks, int row, const struct sentence *sentence)
{
    size_t place = remarks->count;
    while (place > 0 && remarks->items[place - 1].row > row)
        place--;
    if (remarks->count == MOST_REMARKS) {
        remarks->unlisted++;
        if (place == MOST_REMARKS)
            return;
        remarks->count--;
    }
    remarks->items = must_grow(remarks->items, &remarks->capacity, remarks->count + 1, sizeof(struct remark));
    struct remark *remark = &remarks->items[place];
    memmove(remark + 1, remark, (remarks->count++ - place) * sizeof *remark);
    remark->row = row;
    sentence_copy_printable(&remark->sentence, sentence);
}

void remarks_add_in_row(struct remarks *remarks, int row, const struct sentence *cause)
{
    remarks_add(remarks, row, SAY(in_row, row, cause));
}

void remarks_free(struct remarks *remarks)
{
    free(remarks->items);
    *remarks = (struct remarks){0};
}
