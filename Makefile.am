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
libraries = libcli.a libui.a libscreen.a libcommands.a libsaves.a libwords.a libgame.a \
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

libscreen_a_SOURCES = \
	src/screen/banner.c src/screen/banner.h \
	src/screen/inks.c src/screen/inks.h \
	src/screen/key_line.c src/screen/key_line.h \
	src/screen/layout.c src/screen/layout.h \
	src/screen/offers.c src/screen/offers.h \
	src/screen/paint.c src/screen/paint.h \
	src/screen/prompt_line.c src/screen/prompt_line.h \
	src/screen/screen.c src/screen/screen.h \
	src/screen/views.c src/screen/views.h \
	src/screen/box/animation.c src/screen/box/animation.h \
	src/screen/box/art.c src/screen/box/art.h \
	src/screen/box/faces.c src/screen/box/faces.h \
	src/screen/box/fit.c src/screen/box/fit.h \
	src/screen/box/frame.c src/screen/box/frame.h \
	src/screen/box/legend.c src/screen/box/legend.h \
	src/screen/box/panel.c src/screen/box/panel.h \
	src/screen/box/victory.c src/screen/box/victory.h \
	src/screen/box/view.c \
	src/screen/calendar/panel.c \
	src/screen/editor/panel.c \
	src/screen/fireballs/canvas.c src/screen/fireballs/canvas.h \
	src/screen/fireballs/chart.c src/screen/fireballs/chart.h \
	src/screen/fireballs/details.h \
	src/screen/fireballs/fire.c \
	src/screen/fireballs/grid.c src/screen/fireballs/grid.h \
	src/screen/fireballs/heat.c \
	src/screen/fireballs/inspector.c src/screen/fireballs/inspector.h \
	src/screen/fireballs/panel.c \
	src/screen/fireballs/sight.c src/screen/fireballs/sight.h \
	src/screen/fireballs/signs.c \
	src/screen/help/panel.c \
	src/screen/levels/cards.c src/screen/levels/cards.h \
	src/screen/levels/panel.c \
	src/screen/levels/recent.c src/screen/levels/recent.h \
	src/screen/peek/panel.c \
	src/screen/scale/panel.c

libcommands_a_SOURCES = \
	src/commands/command.c src/commands/command.h \
	src/commands/config.c src/commands/config.h \
	src/commands/display.c src/commands/display.h \
	src/commands/in_focus.c \
	src/commands/input.c src/commands/input.h \
	src/commands/keep.c src/commands/keep.h \
	src/commands/notes.c src/commands/notes.h \
	src/commands/questions.c src/commands/questions.h \
	src/commands/settings.c \
	src/commands/table.c src/commands/table.h \
	src/commands/box/after_move.c src/commands/box/after_move.h \
	src/commands/box/collections.c src/commands/box/collections.h \
	src/commands/box/editor.c src/commands/box/editor.h \
	src/commands/box/export.c src/commands/box/export.h \
	src/commands/box/generate.c src/commands/box/generate.h \
	src/commands/box/hints.c \
	src/commands/box/levels.c src/commands/box/levels.h \
	src/commands/box/mine.c \
	src/commands/box/moves.c src/commands/box/moves.h \
	src/commands/box/pars.c src/commands/box/pars.h \
	src/commands/box/playable.c src/commands/box/playable.h \
	src/commands/box/puzzles.c src/commands/box/puzzles.h \
	src/commands/box/rating.c src/commands/box/rating.h \
	src/commands/box/replay.c src/commands/box/replay.h \
	src/commands/fireballs/aim.c src/commands/fireballs/aim.h \
	src/commands/fireballs/grid.c src/commands/fireballs/grid.h \
	src/commands/fireballs/inspector.c src/commands/fireballs/inspector.h \
	src/commands/fireballs/steps.c src/commands/fireballs/steps.h

libsaves_a_SOURCES = \
	src/saves/autosave.c src/saves/autosave.h \
	src/saves/file.c src/saves/file.h \
	src/saves/journal.c src/saves/journal.h \
	src/saves/old_formats.c src/saves/old_formats.h \
	src/saves/own_file.c src/saves/own_file.h \
	src/saves/panels.c src/saves/panels.h \
	src/saves/prompt_history.c src/saves/prompt_history.h \
	src/saves/shelf.c src/saves/shelf.h \
	src/saves/store.c src/saves/store.h

libwords_a_SOURCES = \
	src/words/box.c src/words/box.h \
	src/words/editor.c src/words/editor.h \
	src/words/fireballs.c src/words/fireballs.h \
	src/words/help.c src/words/help.h \
	src/words/hints.c src/words/hints.h \
	src/words/keys.c src/words/keys.h \
	src/words/levels.c src/words/levels.h \
	src/words/panels.c src/words/panels.h \
	src/words/progress.c src/words/progress.h \
	src/words/scale.c src/words/scale.h \
	src/words/square.c src/words/square.h \
	src/words/turns.c src/words/turns.h

libgame_a_SOURCES = \
	src/game/box_history.c src/game/box_history.h \
	src/game/draft.c src/game/draft.h \
	src/game/fireball_history.c src/game/fireball_history.h \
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
	src/judge/blame.c src/judge/blame.h \
	src/judge/box_subject.c \
	src/judge/compare.c src/judge/compare.h \
	src/judge/complaint.c src/judge/complaint.h \
	src/judge/event_words.c src/judge/event_words.h \
	src/judge/events.c src/judge/events.h \
	src/judge/fireball_shrink.c src/judge/fireball_shrink.h \
	src/judge/fireball_subject.c \
	src/judge/interrupts.c src/judge/interrupts.h \
	src/judge/java.c src/judge/java.h \
	src/judge/ladder.c src/judge/ladder.h \
	src/judge/mistakes.c src/judge/mistakes.h \
	src/judge/orphans.c src/judge/orphans.h \
	src/judge/program.c src/judge/program.h \
	src/judge/report.c src/judge/report.h \
	src/judge/runner.c src/judge/runner.h \
	src/judge/runs.c src/judge/runs.h \
	src/judge/scale_subject.c \
	src/judge/working.c src/judge/working.h

libgenerate_a_SOURCES = \
	src/generate/appeal.c src/generate/appeal.h \
	src/generate/better_start.c src/generate/better_start.h \
	src/generate/new_box.c src/generate/new_box.h \
	src/generate/original_box.c src/generate/original_box.h \
	src/generate/quality.c src/generate/quality.h \
	src/generate/random_box.c src/generate/random_box.h \
	src/generate/random_cell.c src/generate/random_cell.h \
	src/generate/rating.c src/generate/rating.h \
	src/generate/spec.c src/generate/spec.h

libsolve_a_SOURCES = \
	src/solve/distance.h \
	src/solve/distance_table.c src/solve/distance_table.h \
	src/solve/goal.c src/solve/goal.h \
	src/solve/graph.c src/solve/graph.h \
	src/solve/luck.c src/solve/luck.h \
	src/solve/pattern.h \
	src/solve/reason.c src/solve/reason.h \
	src/solve/solver.c src/solve/solver.h \
	src/solve/table_solver.c src/solve/table_solver.h

libbox_a_SOURCES = \
	src/box/cells.c src/box/cells.h \
	src/box/fall.h \
	src/box/faults.c src/box/faults.h \
	src/box/key.c src/box/key.h \
	src/box/line.c src/box/line.h \
	src/box/motion.c src/box/motion.h \
	src/box/parse.c src/box/parse.h \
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

# The numbered levels, a file a chapter, in the order in which they are met.
chapters = \
	$(srcdir)/src/levels/ours/first-steps.txt \
	$(srcdir)/src/levels/ours/stoppers.txt \
	$(srcdir)/src/levels/ours/passing-places.txt \
	$(srcdir)/src/levels/ours/no-stot.txt \
	$(srcdir)/src/levels/ours/two-holes.txt \
	$(srcdir)/src/levels/ours/tiny-and-deep.txt \
	$(srcdir)/src/levels/ours/the-open-room.txt \
	$(srcdir)/src/levels/ours/company.txt \
	$(srcdir)/src/levels/ours/crowds.txt \
	$(srcdir)/src/levels/ours/packed-tight.txt \
	$(srcdir)/src/levels/ours/long-shmoble.txt \
	$(srcdir)/src/levels/ours/log.txt
# The main path has the first lessons, and then a choice of the others.
path = $(srcdir)/src/levels/ours/first-steps.txt $(srcdir)/src/levels/ours/path.txt
EXTRA_DIST += $(chapters) $(path)
make_levels_SOURCES = src/tools/make_levels.c
make_levels_LDADD = src/levels/collection.$(OBJEXT) src/levels/parts.$(OBJEXT) libbox.a libutil.a
nodist_liblevels_a_SOURCES = numbered_levels.c path_levels.c
numbered_levels.c: make-levels$(EXEEXT) $(chapters)
	$(AM_V_GEN)./make-levels$(EXEEXT) NUMBERED 'Every level' $(chapters) >$@.tmp && mv $@.tmp $@
path_levels.c: make-levels$(EXEEXT) $(path)
	$(AM_V_GEN)./make-levels$(EXEEXT) PATH 'The main path' $(path) >$@.tmp && mv $@.tmp $@
CLEANFILES = solver.table solver.table.tmp $(nodist_liblevels_a_SOURCES) $(EXTRA_PROGRAMS)

census: take-census$(EXEEXT)
	@./take-census$(EXEEXT)
.PHONY: census

include po/po.am
include tests/tests.am
