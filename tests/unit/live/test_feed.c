#include "tests/unit/unit.h"

#include "server/views/live/feed.h"

/* One spectator of everything, and a host whose readings end when the test says. */
struct fixture {
    struct feed *feed;
    struct stream *stream;
    struct reading *pending;
    struct reading asked; /* a copy of the latest */
};

static void ignore(void *owner)
{
    (void)owner;
}

static void *begin_reading(void *context, void *payer, struct reading *reading)
{
    (void)payer;
    struct fixture *fixture = context;
    fixture->pending = reading;
    fixture->asked = *reading;
    return reading;
}

static bool withdraw(void *context, void *ticket)
{
    (void)context, (void)ticket;
    return true;
}

static uint64_t no_backlog(void *context, void *owner)
{
    (void)context, (void)owner;
    return 0;
}

static void read_everything(struct fixture *fixture)
{
    char block[256];
    while (stream_read(fixture->stream, block, sizeof block) > 0)
        ;
}

/* The spectator has all up to seq 1, and seq 3 is stored while seq 2 is being read. */
static void begin_with_a_change_during_a_reading(struct fixture *fixture)
{
    fixture->feed =
        feed_create(&(struct feed_host){ignore, ignore, fixture, begin_reading, withdraw, no_backlog});
    fixture->stream =
        stream_open(fixture->feed, &(struct watch){.after = 1, .start = WATCH_BEGINS_NOW}, fixture);
    feed_refresh(fixture->feed, 2);
    read_everything(fixture);
    feed_refresh(fixture->feed, 3);
}

static void end_reading(struct fixture *fixture, const char *message)
{
    struct reading *reading = fixture->pending;
    reading->page = (struct live_page){.until = 2, .latest = true};
    if (message) {
        text_add(&reading->page.facts.text, message);
        facts_add(&reading->page.facts, (struct fact){2, 0, strlen(message)});
    }
    feed_take_reading(fixture->feed, reading);
}

static void check_it_reads_on_cheaply(struct fixture *fixture)
{
    assert_int_equal(fixture->asked.after, 2);
    assert_false(fixture->asked.costly);
    stream_close(fixture->stream);
    feed_destroy(fixture->feed);
}

static void a_stream_that_keeps_up_stays_out_of_the_costly_queue(void **state)
{
    (void)state;
    struct fixture fixture = {0};
    begin_with_a_change_during_a_reading(&fixture);
    end_reading(&fixture, "data: {}\n\n");
    read_everything(&fixture);
    check_it_reads_on_cheaply(&fixture);
}

static void a_change_is_not_missed_after_a_reading_that_found_nothing(void **state)
{
    (void)state;
    struct fixture fixture = {0};
    begin_with_a_change_during_a_reading(&fixture);
    end_reading(&fixture, NULL);
    check_it_reads_on_cheaply(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stream_that_keeps_up_stays_out_of_the_costly_queue),
        cmocka_unit_test(a_change_is_not_missed_after_a_reading_that_found_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
