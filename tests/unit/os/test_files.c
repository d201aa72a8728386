/* Whole files. */
#include "tests/unit/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/os/file.h"

static void a_file_is_replaced_whole_with_its_mode(void **state)
{
    (void)state;
    char folder[] = "/tmp/arbiter-test-XXXXXX", path[64], link[64];
    assert_non_null(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/file", folder);
    snprintf(link, sizeof link, "%s/link", folder);
    struct text content = {0};
    struct problem problem;
    assert_false(file_read(path, 9, &content, &problem));
    assert_int_equal(problem.kind, PROBLEM_UNKNOWN);
    assert_contains(problem.sentence.text, path);

    assert_true(file_write(path, "a longer one", 12, 0644, &problem));
    assert_int_equal(symlink(path, link), 0);
    assert_true(file_write(link, "new", 3, 0600, &problem));
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_true(file_read(path, 3, &content, &problem));
    assert_false(file_read(path, 2, &content, &problem));
    assert_false(file_read(folder, 9, &content, &problem));
    assert_string_equal(content.data, "new");
    assert_false(file_write(folder, "", 0, 0600, &problem));

    assert_int_equal(unlink(path) | unlink(link), 0);
    assert_int_equal(rmdir(folder), 0); /* no draft was left */
    assert_false(file_write(path, "", 0, 0600, &problem));
    text_free(&content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_replaced_whole_with_its_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
