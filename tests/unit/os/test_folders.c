/* Paths and folders. */
#include "tests/unit/unit.h"

#include <sys/stat.h>
#include <unistd.h>

#include "common/os/file.h"
#include "common/os/folder.h"

static void a_path_is_split_at_its_last_name(void **state)
{
    (void)state;
    static const char *const cases[][3] = {{"a/b/c", "a/b", "c"},
                                           {"a/b/", "a", "b"},
                                           {"名单.csv", ".", "名单.csv"},
                                           {"/a", "/", "a"},
                                           {"/", "/", "/"}};
    char part[PATH_SIZE];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(path_folder(cases[i][0], part), cases[i][1]);
        assert_string_equal(path_name(cases[i][0], part), cases[i][2]);
    }
}

static void make_temporary(char folder[PATH_SIZE])
{
    path_join(temporary_folder(false), "arbiter-test-XXXXXX", folder);
    assert_int_equal(folder_make_unique(folder), 0);
}

static void removing_a_folder_follows_no_link(void **state)
{
    (void)state;
    char doomed[PATH_SIZE], other[PATH_SIZE], kept[PATH_SIZE], path[PATH_SIZE];
    struct problem problem;
    make_temporary(doomed);
    make_temporary(other);
    assert_true(folder_is_empty_or_missing(other));
    assert_true(file_write(path_join(other, "kept", kept), "", 0, 0600, &problem));
    assert_false(folder_is_empty_or_missing(other));
    assert_true(folder_make_for(path_join(doomed, "a/b/link", path), &problem));
    assert_int_equal(symlink(other, path), 0);

    folder_remove_all(doomed);
    assert_false(file_may_exist(doomed));
    assert_true(file_exists(kept));
    folder_remove_all(other);
}

static void a_folder_is_made_private_unless_it_is_for_all(void **state)
{
    (void)state;
    char folder[PATH_SIZE];
    struct stat status;
    make_temporary(folder);
    assert_int_equal(chmod(folder, 01777), 0);
    assert_false(folder_make_private(folder));
    assert_int_equal(chmod(folder, 0555), 0);
    assert_int_equal(folder_check_writable(folder), UV_EACCES);
    assert_true(folder_make_private(folder));
    assert_int_equal(stat(folder, &status), 0);
    assert_int_equal(status.st_mode & 07777, 0500);
    folder_remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_is_split_at_its_last_name),
        cmocka_unit_test(removing_a_folder_follows_no_link),
        cmocka_unit_test(a_folder_is_made_private_unless_it_is_for_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
