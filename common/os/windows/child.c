/* Each child is made inside a job of its own, which takes in whatever the child starts. Windows ends a job's
 * processes when its handle is closed, and so when we end, however that is. uv_spawn would not do: it puts a
 * child into a job only once it runs, leaves grandchildren out, and lets a child inherit other children's
 * pipes. */
#include "common/os/child.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/os/child_streams.h"
#include "common/os/environment.h"
#include "common/os/windows/command_line.h"
#include "common/os/windows/win32.h"
#include "common/text/alloc.h"

#define KILLED STATUS_CONTROL_C_EXIT

enum { ATTRIBUTE_JOB_LIST = 0x2000D }; /* mingw-w64 10 does not name it */
enum { MOST_MS_TO_EMPTY = 1000 };

struct child {
    DWORD id;
    HANDLE job;
    HANDLE process; /* NULL once it has ended */
    HANDLE wait;
    uv_async_t news;
    DWORD status;
    bool freed; /* by its owner */
    void (*ended)(void *context);
    void *context;
};

/* A crash then ends the program, where it would otherwise wait for a click. */
static os_error make_job(struct child *child)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    child->job = CreateJobObjectW(NULL, NULL);
    return child->job && SetInformationJobObject(child->job, JobObjectExtendedLimitInformation, &limits,
                                                 sizeof limits)
               ? 0
               : last_error();
}

static wchar_t *make_command_line(const struct child_options *options)
{
    struct text line = {0};
    if (options->command)
        write_shell_line(options->command, &line);
    else
        write_command_line(options->words, &line);
    wchar_t *wide = widen(line.data);
    text_free(&line);
    return wide;
}

static wchar_t *make_environment(const struct child_options *options)
{
    char **variables = environment_with(options->variables, options->hidden);
    struct text block = {0};
    for (char **variable = variables; *variable; variable++)
        text_add_bytes(&block, *variable, strlen(*variable) + 1);
    text_add_char(&block, '\0');
    wchar_t *wide = widen_bytes(block.data, block.length);
    text_free(&block);
    environment_free(variables);
    return wide;
}

/* A group of its own keeps Ctrl-C from it. */
static os_error create_process(struct child *child, const struct child_options *options,
                               STARTUPINFOEXW *start)
{
    wchar_t *line = make_command_line(options), *environment = make_environment(options);
    wchar_t *folder = options->folder ? widen(options->folder) : NULL;
    DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT | CREATE_NEW_PROCESS_GROUP |
                  (options->in_background ? IDLE_PRIORITY_CLASS : 0);
    PROCESS_INFORMATION made;
    os_error error =
        CreateProcessW(NULL, line, NULL, NULL, TRUE, flags, environment, folder, &start->StartupInfo, &made)
            ? 0
            : last_error();
    free(line);
    free(environment);
    free(folder);
    if (error)
        return error;
    CloseHandle(made.hThread);
    child->id = made.dwProcessId;
    child->process = made.hProcess;
    /* Wine starts a Unix program too, but gives no hold on it. */
    return child->process ? 0 : OS_NOT_A_PROGRAM;
}

static os_error spawn(struct child *child, const struct child_options *options,
                      const uv_file streams[CHILD_STREAMS])
{
    HANDLE handles[CHILD_STREAMS];
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        handles[stream] = uv_get_osfhandle(streams[stream]);
        SetHandleInformation(handles[stream], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 2, 0, &size);
    LPPROC_THREAD_ATTRIBUTE_LIST attributes = must_alloc(1, size);
    STARTUPINFOEXW start = {.StartupInfo = {.cb = sizeof start,
                                            .dwFlags = STARTF_USESTDHANDLES,
                                            .hStdInput = handles[CHILD_INPUT],
                                            .hStdOutput = handles[CHILD_OUTPUT],
                                            .hStdError = handles[CHILD_ERRORS]},
                            .lpAttributeList = attributes};
    bool ready = InitializeProcThreadAttributeList(attributes, 2, 0, &size) &&
                 UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, (void *)handles,
                                           sizeof handles, NULL, NULL) &&
                 UpdateProcThreadAttribute(attributes, 0, ATTRIBUTE_JOB_LIST, (void *)&child->job,
                                           sizeof child->job, NULL, NULL);
    os_error error = ready ? create_process(child, options, &start) : last_error();
    DeleteProcThreadAttributeList(attributes);
    free(attributes);
    return error;
}

static bool is_empty(HANDLE job)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION count = {0};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &count, sizeof count, NULL);
    return count.ActiveProcesses == 0;
}

/* On one of Windows' threads. What the child started must be gone too, before its files can be removed. */
static void CALLBACK on_process_ended(void *context, BOOLEAN timed_out)
{
    (void)timed_out;
    struct child *child = context;
    TerminateJobObject(child->job, KILLED);
    for (int waited = 0; waited < MOST_MS_TO_EMPTY && !is_empty(child->job); waited++)
        Sleep(1);
    uv_async_send(&child->news);
}

static void on_closed(uv_handle_t *handle)
{
    struct child *child = handle->data;
    if (child->job)
        CloseHandle(child->job);
    free(child);
}

static void on_news(uv_async_t *news)
{
    struct child *child = news->data;
    UnregisterWaitEx(child->wait, INVALID_HANDLE_VALUE); /* which waits for on_process_ended to return */
    GetExitCodeProcess(child->process, &child->status);
    CloseHandle(child->process);
    child->process = NULL;
    uv_unref((uv_handle_t *)news);
    if (child->freed)
        uv_close((uv_handle_t *)news, on_closed);
    else if (child->ended)
        child->ended(child->context);
}

os_error child_start(struct child **started, uv_loop_t *loop, const struct child_options *options)
{
    struct child *child = must_alloc(1, sizeof *child);
    *child = (struct child){.news.data = child, .ended = options->ended, .context = options->context};
    uv_async_init(loop, &child->news, on_news);
    uv_file theirs[CHILD_STREAMS];
    os_error error = child_streams_open(options, theirs);
    if (!error)
        error = make_job(child);
    if (!error)
        error = spawn(child, options, theirs);
    child_streams_close(theirs);
    if (error)
        child_free(child);
    else if (!RegisterWaitForSingleObject(&child->wait, child->process, on_process_ended, child, INFINITE,
                                          WT_EXECUTEONLYONCE))
        abort(); /* memory ran out */
    *started = error ? NULL : child;
    return error;
}

int child_id(const struct child *child)
{
    return (int)child->id;
}

bool child_is_running(const struct child *child)
{
    return child->process != NULL;
}

static const struct {
    DWORD status;
    const char *cause;
} crashes[] = {
    {KILLED, "Killed"},
    {0xC0000005, "Access violation"},
    {0xC000001D, "Illegal instruction; it may be built for a newer processor"},
    {0xC000007B, "One of its DLL files is for another kind of processor"},
    {0xC0000094, "Division by zero"},
    {0xC00000FD, "Stack overflow"},
    {0xC0000135, "A DLL file that it needs is missing"},
    {0xC0000139, "One of its DLL files is of the wrong version"},
    {0xC0000409, "Aborted"},
};

const char *child_write_end(const struct child *child, char text[CHILD_END_SIZE])
{
    bool is_crash = child->status >> 28 == 0xC;
    snprintf(text, CHILD_END_SIZE, is_crash ? "crashed (status 0x%X)" : "ended with status %d",
             (int)child->status);
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        if (crashes[i].status == child->status)
            snprintf(text, CHILD_END_SIZE, "crashed (%s)", crashes[i].cause);
    return text;
}

/* Without a console there is no way to ask. */
void child_ask_to_end(struct child *child)
{
    if (child_is_running(child) && !GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, child->id))
        child_kill(child);
}

void child_kill(struct child *child)
{
    if (child_is_running(child))
        TerminateJobObject(child->job, KILLED);
}

void child_free(struct child *child)
{
    if (!child)
        return;
    child->freed = true;
    if (child_is_running(child))
        child_kill(child);
    else
        uv_close((uv_handle_t *)&child->news, on_closed);
}

const char *child_advice(os_error error)
{
    if (error == UV_ENOENT)
        return "give its path, and its ending if that is not .exe";
    if (error == UV_EPERM || error == UV_EACCES)
        return "give a program's file, and see that no virus scanner has blocked it";
    return error == OS_NOT_A_PROGRAM ? "put its interpreter in front of it, such as py or java -jar" : NULL;
}
