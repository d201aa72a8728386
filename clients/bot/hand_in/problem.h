/* Why a hand-in or the token file cannot be used: a sentence in Chinese, a newline, and the same in English.
 */
#ifndef BOT_HAND_IN_PROBLEM_H
#define BOT_HAND_IN_PROBLEM_H

enum { HAND_IN_PROBLEM_SIZE = 1024 };

#endif
