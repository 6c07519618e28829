/* The owner's pages, in the order of their tiles. Each NAME has a `const OwnerPage NAME_PAGE`. */
#ifndef UI_SCREENS_OWNER_PAGE_LIST_H
#define UI_SCREENS_OWNER_PAGE_LIST_H

#define PAGE_LIST(ROW)                                                                             \
    ROW(NOTICES)                                                                                   \
    ROW(DATES)                                                                                     \
    ROW(SLEEP)                                                                                     \
    ROW(SPEAKER)                                                                                   \
    ROW(CLOCK)                                                                                     \
    ROW(TOUCH)                                                                                     \
    ROW(CALIBRATION)                                                                               \
    ROW(GUIDE)                                                                                     \
    ROW(LOGO)                                                                                      \
    ROW(CLUB)                                                                                      \
    ROW(ARCHIVE)                                                                                   \
    ROW(COUNTS)                                                                                    \
    ROW(USB)                                                                                       \
    ROW(HEALTH)                                                                                    \
    ROW(PIN)                                                                                       \
    ROW(CLEANING)

#endif
