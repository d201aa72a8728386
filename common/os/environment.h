/* The environment to give a child process. */
#ifndef OS_ENVIRONMENT_H
#define OS_ENVIRONMENT_H

/* Our own, less the variables that `hidden` names, and with each "NAME=value" of `added` in place of ours.
 * All three lists end with NULL, and the two given may be NULL. The caller frees the list, but not its
 * strings. */
const char **environment_with(const char *const added[], const char *const hidden[]);

#endif
