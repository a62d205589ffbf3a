AC_PREREQ([2.69])
AC_INIT([shmoble], [2.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
AC_PROG_MKDIR_P

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing: install pkg-config])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is missing: install pkg-config])])

dnl Homebrew keeps these two off every path, as macOS has old namesakes of them.
AC_CHECK_PROG([BREW], [brew], [brew])
AS_IF([test -n "$BREW"], [for keg in ncurses readline; do
  PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}`$BREW --prefix`/opt/$keg/lib/pkgconfig
done
export PKG_CONFIG_PATH])

dnl FIND_LIBRARY(VARIABLE, NAME, MODULE, USUAL-LIBS, HEADER, EXPRESSION, IF-FOUND, IF-NOT)
dnl Sets VARIABLE_CFLAGS and VARIABLE_LIBS to the first flags with which EXPRESSION links. Unless the
dnl user gave them, it tries those of pkg-config's MODULE, then each shell word of USUAL-LIBS, since
dnl many systems have a library without its .pc file. Write a call as (function)(arguments): a
dnl function that HEADER does not declare is then an error.
AC_DEFUN([FIND_LIBRARY], [
  AC_MSG_CHECKING([for $2])
  module_cflags= module_libs=
  m4_ifval([$3], [PKG_CHECK_EXISTS([$3],
    [module_cflags=`$PKG_CONFIG --cflags $3` module_libs=`$PKG_CONFIG --libs $3`])])
  saved_cppflags=$CPPFLAGS saved_libs=$LIBS found=no
  for libs in "$module_libs" $4; do
    test -n "$libs" || continue
    cflags=${$1_CFLAGS:-$module_cflags} libs=${$1_LIBS:-$libs} module_cflags=
    CPPFLAGS="$cflags $saved_cppflags" LIBS="$libs $saved_libs"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[
#define NCURSES_WIDECHAR 1
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <$5>]], [[return !($6);]])], [found=yes])
    test "$found" = no || break
  done
  CPPFLAGS=$saved_cppflags LIBS=$saved_libs
  AC_MSG_RESULT([$found])
  AS_IF([test "$found" = yes], [$1_CFLAGS=$cflags $1_LIBS=$libs
    $7], [$8])])

dnl LIBRARY_VARIABLES(VARIABLE, NAME)
AC_DEFUN([LIBRARY_VARIABLES], [
  AC_ARG_VAR([$1_CFLAGS], [C compiler flags for $2, overriding the search])
  AC_ARG_VAR([$1_LIBS], [linker flags for $2, overriding the search])])
LIBRARY_VARIABLES([NCURSES], [ncursesw])
LIBRARY_VARIABLES([READLINE], [readline])
LIBRARY_VARIABLES([PICTURES], [Pango, cairo and giflib])
LIBRARY_VARIABLES([CMOCKA], [cmocka])
LIBRARY_VARIABLES([VTERM], [libvterm])

dnl The probes draw warnings, which a user's -Werror would turn into missing libraries.
user_cflags=$CFLAGS
AS_IF([test "$GCC" = yes], [CFLAGS="$CFLAGS -w"])

AC_SEARCH_LIBS([sin], [m], [], [AC_MSG_ERROR([the C maths library is missing])])

AC_SEARCH_LIBS([iconv_open], [iconv], [], [AC_MSG_ERROR([iconv is missing: install libiconv])])

AC_CHECK_MEMBERS([struct stat.st_mtimespec])
AC_CHECK_HEADERS([pty.h libutil.h util.h sys/prctl.h])
AC_CACHE_CHECK([whether the assembler knows .rodata], [shmoble_cv_rodata],
  [AC_COMPILE_IFELSE([AC_LANG_SOURCE([[__asm__(".pushsection .rodata\n.popsection");]])],
    [shmoble_cv_rodata=yes], [shmoble_cv_rodata=no])])
AS_IF([test "$shmoble_cv_rodata" = no], [AC_DEFINE([NO_RODATA], [1], [The objects are Mach-O.])])

FIND_LIBRARY([NCURSES], [ncursesw], [ncursesw],
  [-lncursesw '-lncursesw -ltinfow' '-lncursesw -ltinfo' -lncurses],
  [curses.h], [(wget_wch)(0, 0) + (cbreak)()], [],
  [AC_MSG_ERROR([ncursesw is missing: install libncurses-dev (Debian, Ubuntu) or ncurses-devel])])

FIND_LIBRARY([READLINE], [GNU readline 8.0 or later], [readline],
  [-lreadline "-lreadline $NCURSES_LIBS"],
  [readline/readline.h], [(rl_function_of_keyseq_len)("", 0, 0, 0)], [],
  [FIND_LIBRARY([READLINE], [any readline], [readline], [-lreadline "-lreadline $NCURSES_LIBS"],
    [readline/readline.h], [(readline)("")],
    [AC_MSG_ERROR([this readline is too old, or is libedit: GNU readline 8.0 or later is needed.
If it is installed elsewhere, set READLINE_CFLAGS and READLINE_LIBS.])],
    [AC_MSG_ERROR([readline is missing: install libreadline-dev (Debian, Ubuntu) or readline-devel])])])

dnl Without these there is no shmoble-draw, and all else works.
AC_ARG_WITH([pictures],
  [AS_HELP_STRING([--without-pictures], [leave out shmoble-draw, which needs Pango and giflib])],
  [], [with_pictures=check])
pictures=no
AS_IF([test "$with_pictures" != no], [
  CAIRO_CFLAGS=$PICTURES_CFLAGS CAIRO_LIBS=$PICTURES_LIBS
  GIF_CFLAGS=$PICTURES_CFLAGS GIF_LIBS=$PICTURES_LIBS
  missing= debian= others=
  FIND_LIBRARY([CAIRO], [Pango with cairo], [pangocairo],
    ['-lpangocairo-1.0 -lpango-1.0 -lgobject-2.0 -lcairo'], [pango/pangocairo.h],
    [(pango_cairo_create_layout)((cairo_create)(0))], [],
    [missing=Pango debian=libpango1.0-dev others=pango-devel])
  dnl giflib ships no .pc file. EGifCloseFile has had two arguments since 5.1.
  FIND_LIBRARY([GIF], [giflib 5.1 or later], [], [-lgif], [gif_lib.h], [(EGifCloseFile)(0, 0)], [],
    [missing="${missing:+$missing and }giflib 5.1 or later"
     debian="${debian:+$debian }libgif-dev" others="${others:+$others }giflib-devel"])
  advice="pictures need $missing: install $debian (Debian, Ubuntu) or $others"
  AS_IF([test -z "$missing"],
    [pictures=yes PICTURES_CFLAGS=$CAIRO_CFLAGS PICTURES_LIBS=${PICTURES_LIBS:-$CAIRO_LIBS $GIF_LIBS}],
    [test "$with_pictures" = yes], [AC_MSG_ERROR([$advice])],
    [AC_MSG_WARN([$advice])])])
AM_CONDITIONAL([PICTURES], [test "$pictures" = yes])

dnl Without gettext the game is in English. Some systems have it in the C library, and some in libintl.
AC_ARG_ENABLE([nls], [AS_HELP_STRING([--disable-nls], [leave out the translations])])
AC_CHECK_PROG([MSGFMT], [msgfmt], [msgfmt])
LIBRARY_VARIABLES([INTL], [gettext])
for language in `grep -v '^#' "$srcdir/po/LINGUAS"`; do
  all_languages="$all_languages $language" PO_FILES="$PO_FILES \$(srcdir)/po/$language.po"
done
AS_IF([test "$enable_nls" != no && test -n "$MSGFMT"],
  [FIND_LIBRARY([INTL], [gettext], [], [-lc -lintl], [libintl.h], [(ngettext)("", "", 0)],
    [LANGUAGES=$all_languages
     AC_DEFINE([ENABLE_NLS], [1], [Messages are translated.])])])
AS_IF([test -n "$LANGUAGES"], [CPPFLAGS="$CPPFLAGS $INTL_CFLAGS" LIBS="$LIBS $INTL_LIBS"],
  [test "$enable_nls" != no], [AC_MSG_WARN([translations need gettext: the game will be in English])])
AC_SUBST([LANGUAGES])
AC_SUBST([PO_FILES])
AM_CONDITIONAL([TRANSLATIONS], [test -n "$LANGUAGES"])

dnl --program-suffix and its kin rename both programs, and the one must still find the other.
renaming=$(echo "$program_transform_name" | sed 's/\$\$/$/g')
draw_name=$(echo shmoble-draw | sed "$renaming")
AC_DEFINE_UNQUOTED([INSTALLED_DRAW_NAME], ["$draw_name"], [What shmoble-draw is installed as.])

dnl The flags of ncursesw and readline ask for an X/Open level, which on a BSD hides much else.
NCURSES_CFLAGS=`echo "$NCURSES_CFLAGS" | sed "s|-D_XOPEN_SOURCE=[[0-9]]*||"`
READLINE_CFLAGS=`echo "$READLINE_CFLAGS" | sed "s|-D_XOPEN_SOURCE=[[0-9]]*||"`

dnl The game does not need these, so their absence stops only `make check`.
FIND_LIBRARY([CMOCKA], [cmocka], [cmocka], [-lcmocka],
  [cmocka.h], [(_cmocka_run_group_tests)("", 0, 0, 0, 0)], [], [MISSING_FOR_TESTS=libcmocka-dev])
FIND_LIBRARY([VTERM], [libvterm], [vterm], [-lvterm],
  [vterm.h], [(vterm_new)(1, 1)], [], [MISSING_FOR_TESTS="$MISSING_FOR_TESTS libvterm-dev"])
AC_SUBST([MISSING_FOR_TESTS])
AM_CONDITIONAL([CAN_TEST], [test -z "$MISSING_FOR_TESTS"])

CFLAGS=$user_cflags

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
