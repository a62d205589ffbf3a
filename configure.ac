AC_PREREQ([2.69])
AC_INIT([shmoble], [1.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing: install pkg-config])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is missing: install pkg-config])])

PKG_CHECK_MODULES([NCURSES], [ncursesw], [],
  [AC_MSG_ERROR([ncursesw is missing: install libncurses-dev (Debian, Ubuntu) or ncurses-devel])])
PKG_CHECK_MODULES([READLINE], [readline], [],
  [AC_MSG_ERROR([readline is missing: install libreadline-dev (Debian, Ubuntu) or readline-devel])])

dnl Without these two there is no shmoble-draw, and all else works.
AC_ARG_WITH([pictures],
  [AS_HELP_STRING([--without-pictures], [leave out shmoble-draw, which needs cairo and giflib])],
  [], [with_pictures=check])
pictures=no
AS_IF([test "$with_pictures" != no],
  [PKG_CHECK_MODULES([PICTURES], [cairo libgif >= 5.1], [pictures=yes],
    [missing="cairo or giflib is missing: for pictures, install libcairo2-dev and libgif-dev"
     AS_IF([test "$with_pictures" = yes], [AC_MSG_ERROR([$missing])], [AC_MSG_WARN([$missing])])])])
AM_CONDITIONAL([PICTURES], [test "$pictures" = yes])

dnl The flags of ncursesw and readline ask for an older X/Open level than the one that Makefile.am sets.
NCURSES_CFLAGS=`echo "$NCURSES_CFLAGS" | sed "s|-D_XOPEN_SOURCE=[[0-9]]*||"`
READLINE_CFLAGS=`echo "$READLINE_CFLAGS" | sed "s|-D_XOPEN_SOURCE=[[0-9]]*||"`

dnl The game does not need these, so their absence stops only `make check`.
PKG_CHECK_MODULES([CMOCKA], [cmocka], [], [MISSING_FOR_TESTS=libcmocka-dev])
PKG_CHECK_MODULES([VTERM], [vterm], [], [MISSING_FOR_TESTS="$MISSING_FOR_TESTS libvterm-dev"])
AC_SUBST([MISSING_FOR_TESTS])
AM_CONDITIONAL([CAN_TEST], [test -z "$MISSING_FOR_TESTS"])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
