/* Ready-made events. Each is the part of a request that it stands for, as JSON. */
#ifndef EVENT_PRESETS_H
#define EVENT_PRESETS_H

/* In the same order. The names end with NULL. */
extern const char *const preset_names[];
extern const char *const preset_requests[];

#endif
