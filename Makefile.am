AM_CPPFLAGS = -I$(srcdir)/src -DNCURSES_WIDECHAR=1 $(NCURSES_CFLAGS) $(READLINE_CFLAGS) \
	$(PICTURES_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra
ARFLAGS = cr

bin_PROGRAMS = shmoble
noinst_PROGRAMS = make-table make-levels find-levels
EXTRA_PROGRAMS = take-census
dist_man_MANS = man/shmoble.5 man/shmoble.6 man/shmoble-batch.6 man/shmoble-draw.6
EXTRA_DIST = HACKING NEWS quickstart src/cli/completion.bash

# Bash looks for a file with the command's name.
completiondir = $(datadir)/bash-completion/completions
installed_name = `echo shmoble | sed '$(transform)'`
install-data-local: install-translations
	$(MKDIR_P) '$(DESTDIR)$(completiondir)'
	name=$(installed_name); file='$(DESTDIR)$(completiondir)'/$$name; \
	sed "\$$s/ shmoble\$$/ $$name/" $(srcdir)/src/cli/completion.bash >"$$file" && chmod 644 "$$file"
uninstall-local: uninstall-translations
	rm -f '$(DESTDIR)$(completiondir)'/$(installed_name)

# Each folder of src/ is a library, with its subfolders. They are in the order of .ci/layers.
libraries = libcli.a libui.a libviews.a libscreen.a libcommands.a libsaves.a libwords.a libgame.a \
	libkeys.a libjudge.a liblevels.a libgenerate.a libsolve.a libbox.a \
	libfireball.a libscale.a libutil.a
noinst_LIBRARIES = $(libraries)

shmoble_SOURCES = src/main.c
shmoble_LDADD = $(libraries) $(READLINE_LIBS) $(NCURSES_LIBS)

if PICTURES
bin_PROGRAMS += shmoble-draw
noinst_LIBRARIES += libdraw.a
shmoble_draw_SOURCES = src/draw_main.c
shmoble_draw_LDADD = libdraw.a $(libraries) $(PICTURES_LIBS)
libdraw_a_SOURCES = \
	src/draw/film.c src/draw/film.h \
	src/draw/fire.c src/draw/fire.h \
	src/draw/gif.c src/draw/gif.h \
	src/draw/palette.c src/draw/palette.h \
	src/draw/picture.c src/draw/picture.h
endif

libcli_a_SOURCES = \
	src/cli/box.c \
	src/cli/daily.c \
	src/cli/draw.c \
	src/cli/fireball.c \
	src/cli/generate.c \
	src/cli/judge.c \
	src/cli/levels.c \
	src/cli/meter.c src/cli/meter.h \
	src/cli/play.c src/cli/play.h \
	src/cli/puzzle.c src/cli/puzzle.h \
	src/cli/scale.c \
	src/cli/solve.c \
	src/cli/streams.c src/cli/streams.h \
	src/cli/subcommand.c src/cli/subcommand.h

libui_a_SOURCES = \
	src/ui/loop.c src/ui/loop.h \
	src/ui/plain.c src/ui/plain.h \
	src/ui/route.c src/ui/route.h \
	src/ui/prompt/channel.c src/ui/prompt/channel.h \
	src/ui/prompt/line_editor.c src/ui/prompt/line_editor.h \
	src/ui/prompt/line_input.c src/ui/prompt/line_input.h \
	src/ui/prompt/line_worker.c src/ui/prompt/line_worker.h \
	src/ui/prompt/prompt.c src/ui/prompt/prompt.h \
	src/ui/terminal/keyboard.c src/ui/terminal/keyboard.h \
	src/ui/terminal/keys.c src/ui/terminal/keys.h \
	src/ui/terminal/paste.c src/ui/terminal/paste.h \
	src/ui/terminal/sequence.c src/ui/terminal/sequence.h \
	src/ui/terminal/signals.c src/ui/terminal/signals.h \
	src/ui/terminal/terminal.c src/ui/terminal/terminal.h

# The table of views has each `const View` of these files, in this order, which is the help's.
nodist_libviews_a_SOURCES = view_table.c
view_table.c: Makefile $(libviews_a_SOURCES)
	$(AM_V_GEN)views=`cd $(srcdir) && \
		sed -n 's/^const View \([A-Z_]*\) =.*/\1/p' $(libviews_a_SOURCES)`; \
	{ echo '#include "views/views.h"'; printf 'extern const View %s;\n' $$views; \
	  echo 'const View *const VIEWS[] = {'; printf '&%s,\n' $$views; echo 'NULL};'; } >$@
libviews_a_SOURCES = \
	src/views/box/animation.c src/views/box/animation.h \
	src/views/box/assess.c src/views/box/assess.h \
	src/views/box/describe.c src/views/box/describe.h \
	src/views/box/generate.c src/views/box/generate.h \
	src/views/box/hint_words.c src/views/box/hint_words.h \
	src/views/box/hints.c \
	src/views/box/legend.c src/views/box/legend.h \
	src/views/box/moves.c src/views/box/moves.h \
	src/views/box/panel.c src/views/box/panel.h \
	src/views/box/puzzles.c src/views/box/puzzles.h \
	src/views/box/replay.c src/views/box/replay.h \
	src/views/box/victory.c src/views/box/victory.h \
	src/views/box/view.c \
	src/views/peek/view.c \
	src/views/levels/cards.c src/views/levels/cards.h \
	src/views/levels/collections.c src/views/levels/collections.h \
	src/views/levels/describe.c src/views/levels/describe.h \
	src/views/levels/mine.c src/views/levels/mine.h \
	src/views/levels/order.c src/views/levels/order.h \
	src/views/levels/pars.c src/views/levels/pars.h \
	src/views/levels/texts.c src/views/levels/texts.h \
	src/views/levels/view.c \
	src/views/calendar/view.c \
	src/views/editor/commands.c \
	src/views/editor/draft.c src/views/editor/draft.h \
	src/views/editor/editor.c src/views/editor/editor.h \
	src/views/editor/improve.c \
	src/views/editor/panel.c src/views/editor/panel.h \
	src/views/editor/rating.c \
	src/views/editor/save.c \
	src/views/editor/view.c \
	src/views/editor/watch.c \
	src/views/editor/words.c src/views/editor/words.h \
	src/views/fireballs/aim.c \
	src/views/fireballs/catalog.c src/views/fireballs/catalog.h \
	src/views/fireballs/change.c src/views/fireballs/change.h \
	src/views/fireballs/chart.c src/views/fireballs/chart.h \
	src/views/fireballs/cursor.c src/views/fireballs/cursor.h \
	src/views/fireballs/edits.c src/views/fireballs/edits.h \
	src/views/fireballs/history.c src/views/fireballs/history.h \
	src/views/fireballs/inspector.c src/views/fireballs/inspector.h \
	src/views/fireballs/list.c \
	src/views/fireballs/panel.c src/views/fireballs/panel.h \
	src/views/fireballs/saving.c src/views/fireballs/saving.h \
	src/views/fireballs/square_words.c src/views/fireballs/square_words.h \
	src/views/fireballs/state.h \
	src/views/fireballs/step_words.c src/views/fireballs/step_words.h \
	src/views/fireballs/steps.c src/views/fireballs/steps.h \
	src/views/fireballs/view.c \
	src/views/fireballs/picture/canvas.c src/views/fireballs/picture/canvas.h \
	src/views/fireballs/picture/details.h \
	src/views/fireballs/picture/fire.c \
	src/views/fireballs/picture/grid.c src/views/fireballs/picture/grid.h \
	src/views/fireballs/picture/heat.c \
	src/views/fireballs/picture/sight.c src/views/fireballs/picture/sight.h \
	src/views/fireballs/picture/signs.c \
	src/views/scale/notes.c src/views/scale/notes.h \
	src/views/scale/view.c \
	src/views/scale/words.c src/views/scale/words.h \
	src/views/zoom/view.c src/views/zoom/view.h \
	src/views/help/view.c \
	src/views/input.c src/views/input.h \
	src/views/views.h

libscreen_a_SOURCES = \
	src/screen/banner.c src/screen/banner.h \
	src/screen/inks.c src/screen/inks.h \
	src/screen/key_line.c src/screen/key_line.h \
	src/screen/layout.c src/screen/layout.h \
	src/screen/offers.c src/screen/offers.h \
	src/screen/paint.c src/screen/paint.h \
	src/screen/screen.c src/screen/screen.h \
	src/screen/box/art.c src/screen/box/art.h \
	src/screen/box/faces.c src/screen/box/faces.h \
	src/screen/box/fit.c src/screen/box/fit.h \
	src/screen/box/frame.c src/screen/box/frame.h

libcommands_a_SOURCES = \
	src/commands/command.c src/commands/command.h \
	src/commands/config.c src/commands/config.h \
	src/commands/display.c \
	src/commands/export.c src/commands/export.h \
	src/commands/keep.c src/commands/keep.h \
	src/commands/questions.c src/commands/questions.h \
	src/commands/settings.c \
	src/commands/table.c src/commands/table.h

libsaves_a_SOURCES = \
	src/saves/autosave.c src/saves/autosave.h \
	src/saves/file.c src/saves/file.h \
	src/saves/journal.c src/saves/journal.h \
	src/saves/old_formats.c src/saves/old_formats.h \
	src/saves/own_file.c src/saves/own_file.h \
	src/saves/prompt_history.c src/saves/prompt_history.h \
	src/saves/shelf.c src/saves/shelf.h \
	src/saves/store.c src/saves/store.h

libwords_a_SOURCES = \
	src/words/box.c src/words/box.h \
	src/words/contacts.c src/words/contacts.h \
	src/words/help.h \
	src/words/keys.c src/words/keys.h \
	src/words/levels.c src/words/levels.h \
	src/words/progress.c src/words/progress.h \
	src/words/turns.c src/words/turns.h

libgame_a_SOURCES = \
	src/game/box_history.c src/game/box_history.h \
	src/game/game.c src/game/game.h \
	src/game/library.c src/game/library.h \
	src/game/origin.c src/game/origin.h \
	src/game/progress.c src/game/progress.h \
	src/game/records.c src/game/records.h \
	src/game/undo_ring.c src/game/undo_ring.h \
	src/game/view.h \
	src/game/visit.c src/game/visit.h

liblevels_a_SOURCES = \
	src/levels/collection.c src/levels/collection.h \
	src/levels/levels.c src/levels/levels.h \
	src/levels/parts.c src/levels/parts.h \
	src/levels/rewrite.c src/levels/rewrite.h

libkeys_a_SOURCES = \
	src/keys/action.h \
	src/keys/bindings.c src/keys/bindings.h \
	src/keys/layouts.c src/keys/layouts.h \
	src/keys/names.c src/keys/names.h

libjudge_a_SOURCES = \
	src/judge/box_subject.c \
	src/judge/compare.c src/judge/compare.h \
	src/judge/fireball_shrink.c src/judge/fireball_shrink.h \
	src/judge/fireball_subject.c \
	src/judge/ladder.c src/judge/ladder.h \
	src/judge/scale_subject.c \
	src/judge/trials.c src/judge/trials.h \
	src/judge/explain/blame.c src/judge/explain/blame.h \
	src/judge/explain/event_words.c src/judge/explain/event_words.h \
	src/judge/explain/events.c src/judge/explain/events.h \
	src/judge/explain/mistakes.c src/judge/explain/mistakes.h \
	src/judge/explain/report.c src/judge/explain/report.h \
	src/judge/explain/working.c src/judge/explain/working.h \
	src/judge/process/complaint.c src/judge/process/complaint.h \
	src/judge/process/interrupts.c src/judge/process/interrupts.h \
	src/judge/process/java.c src/judge/process/java.h \
	src/judge/process/launcher.c src/judge/process/launcher.h \
	src/judge/process/orphans.c src/judge/process/orphans.h \
	src/judge/process/program.c src/judge/process/program.h

libgenerate_a_SOURCES = \
	src/generate/appeal.c src/generate/appeal.h \
	src/generate/breeder.c src/generate/breeder.h \
	src/generate/merit.c src/generate/merit.h \
	src/generate/new_box.c src/generate/new_box.h \
	src/generate/original_box.c src/generate/original_box.h \
	src/generate/quality.c src/generate/quality.h \
	src/generate/random_box.c src/generate/random_box.h \
	src/generate/rating.c src/generate/rating.h \
	src/generate/spec.c src/generate/spec.h

libsolve_a_SOURCES = \
	src/solve/distance.h \
	src/solve/distance_table.c src/solve/distance_table.h \
	src/solve/escapes.c src/solve/escapes.h \
	src/solve/goal.c src/solve/goal.h \
	src/solve/graph.c src/solve/graph.h \
	src/solve/luck.c src/solve/luck.h \
	src/solve/needs.c src/solve/needs.h \
	src/solve/pattern.h \
	src/solve/reason.c src/solve/reason.h \
	src/solve/solver.c src/solve/solver.h \
	src/solve/table_solver.c src/solve/table_solver.h

libbox_a_SOURCES = \
	src/box/cells.c src/box/cells.h \
	src/box/code.c src/box/code.h \
	src/box/contacts.c src/box/contacts.h \
	src/box/fall.h \
	src/box/faults.c src/box/faults.h \
	src/box/line.c src/box/line.h \
	src/box/motion.c src/box/motion.h \
	src/box/parse.c src/box/parse.h \
	src/box/pieces.h \
	src/box/position.h \
	src/box/rows.c src/box/rows.h \
	src/box/rules.c src/box/rules.h \
	src/box/signs.c src/box/signs.h

libfireball_a_SOURCES = \
	src/fireball/contest.c src/fireball/contest.h \
	src/fireball/fast.c src/fireball/fast.h \
	src/fireball/fields.c src/fireball/fields.h \
	src/fireball/flight.c src/fireball/flight.h \
	src/fireball/grid.c src/fireball/grid.h \
	src/fireball/parse.c src/fireball/parse.h \
	src/fireball/replay.c src/fireball/replay.h \
	src/fireball/scenarios.c src/fireball/scenarios.h \
	src/fireball/trail.c src/fireball/trail.h \
	src/fireball/write.c src/fireball/write.h

libscale_a_SOURCES = \
	src/scale/parse.c src/scale/parse.h \
	src/scale/scale.c src/scale/scale.h \
	src/scale/solfege.c src/scale/solfege.h

libutil_a_SOURCES = \
	src/util/buffer.c src/util/buffer.h \
	src/util/clock.c src/util/clock.h \
	src/util/common.h \
	src/util/date.c src/util/date.h \
	src/util/error.c src/util/error.h \
	src/util/file.c src/util/file.h \
	src/util/memory.c src/util/memory.h \
	src/util/paths.c src/util/paths.h \
	src/util/phrase.c src/util/phrase.h \
	src/util/random.c src/util/random.h \
	src/util/reader.c src/util/reader.h \
	src/util/rect.c src/util/rect.h \
	src/util/signal_pipe.c src/util/signal_pipe.h \
	src/util/span.c src/util/span.h \
	src/util/text.c src/util/text.h \
	src/util/translate.c src/util/translate.h \
	src/util/wait.c src/util/wait.h

tool_sources = \
	src/tools/distances.c \
	src/tools/distances.h \
	src/tools/patterns.c \
	src/tools/patterns.h
make_table_SOURCES = src/tools/make_table.c $(tool_sources)
make_table_LDADD = src/box/rules.$(OBJEXT) src/box/cells.$(OBJEXT) libutil.a
find_levels_SOURCES = src/tools/find_levels.c
find_levels_LDADD = $(libraries)
take_census_SOURCES = src/tools/census.c $(tool_sources)
take_census_LDADD = $(libraries)

solver.table: make-table$(EXEEXT)
	$(AM_V_GEN)./make-table$(EXEEXT) >$@.tmp && mv $@.tmp $@
src/solve/distance_table.$(OBJEXT): solver.table

# Our levels in the order of play: the main path, and then a file for each other chapter.
chapters = \
	$(srcdir)/src/levels/ours/path.txt \
	$(srcdir)/src/levels/ours/stoppers.txt \
	$(srcdir)/src/levels/ours/passing-places.txt \
	$(srcdir)/src/levels/ours/no-stot.txt \
	$(srcdir)/src/levels/ours/two-holes.txt \
	$(srcdir)/src/levels/ours/tiny-and-deep.txt \
	$(srcdir)/src/levels/ours/more-lessons.txt \
	$(srcdir)/src/levels/ours/the-open-room.txt \
	$(srcdir)/src/levels/ours/company.txt \
	$(srcdir)/src/levels/ours/crowds.txt \
	$(srcdir)/src/levels/ours/packed-tight.txt \
	$(srcdir)/src/levels/ours/long-shmoble.txt \
	$(srcdir)/src/levels/ours/log.txt
EXTRA_DIST += $(chapters)
make_levels_SOURCES = src/tools/make_levels.c
make_levels_LDADD = src/levels/collection.$(OBJEXT) src/levels/parts.$(OBJEXT) libbox.a libutil.a
nodist_liblevels_a_SOURCES = numbered_levels.c
numbered_levels.c: make-levels$(EXEEXT) $(chapters)
	$(AM_V_GEN)./make-levels$(EXEEXT) $(chapters) >$@.tmp && mv $@.tmp $@
CLEANFILES = solver.table solver.table.tmp view_table.c $(nodist_liblevels_a_SOURCES) \
	$(EXTRA_PROGRAMS)

census: take-census$(EXEEXT)
	@./take-census$(EXEEXT)
.PHONY: census

include po/po.am
include tests/tests.am
