package app.grows.look

import app.grows.R
import app.grows.core.Glyph

val Glyph.drawableId: Int
    get() = when (this) {
        Glyph.PLAY -> R.drawable.glyph_play
        Glyph.PAUSE -> R.drawable.glyph_pause
        Glyph.STEP -> R.drawable.glyph_step
        Glyph.SLOWER -> R.drawable.glyph_slower
        Glyph.FASTER -> R.drawable.glyph_faster
        Glyph.LAYERS -> R.drawable.glyph_layers
        Glyph.MENU -> R.drawable.glyph_menu
        Glyph.BACK -> R.drawable.glyph_back
        Glyph.CLOSE -> R.drawable.glyph_close
        Glyph.MORE -> R.drawable.glyph_more
        Glyph.SUN -> R.drawable.glyph_sun
        Glyph.MOON -> R.drawable.glyph_moon
        Glyph.HOME -> R.drawable.glyph_home
        Glyph.SPROUT -> R.drawable.glyph_sprout
        Glyph.FOLDER -> R.drawable.glyph_folder
        Glyph.TROPHY -> R.drawable.glyph_trophy
        Glyph.GEAR -> R.drawable.glyph_gear
        Glyph.HELP -> R.drawable.glyph_help
        Glyph.HEART -> R.drawable.glyph_heart
        Glyph.SLIDERS -> R.drawable.glyph_sliders
        Glyph.DICE -> R.drawable.glyph_dice
        Glyph.SAVE -> R.drawable.glyph_save
        Glyph.DUPLICATE -> R.drawable.glyph_duplicate
        Glyph.FLAG -> R.drawable.glyph_flag
        Glyph.PENCIL -> R.drawable.glyph_pencil
        Glyph.SHARE -> R.drawable.glyph_share
        Glyph.EXPORT -> R.drawable.glyph_export
        Glyph.IMPORT -> R.drawable.glyph_import
        Glyph.TRASH -> R.drawable.glyph_trash
        Glyph.BRUSH -> R.drawable.glyph_brush
        Glyph.BRUSH_SIZE -> R.drawable.glyph_brush_size
        Glyph.EGG -> R.drawable.glyph_egg
        Glyph.CREATURE -> R.drawable.glyph_creature
        Glyph.FLAME -> R.drawable.glyph_flame
        Glyph.SNOWFLAKE -> R.drawable.glyph_snowflake
        Glyph.TERRAIN -> R.drawable.glyph_terrain
        Glyph.BOULDER -> R.drawable.glyph_boulder
        Glyph.HAMMER -> R.drawable.glyph_hammer
        Glyph.AMOEBA -> R.drawable.glyph_amoeba
        Glyph.BUTTERFLY -> R.drawable.glyph_butterfly
        Glyph.ERASER -> R.drawable.glyph_eraser
        Glyph.UNDO -> R.drawable.glyph_undo
        Glyph.REDO -> R.drawable.glyph_redo
        Glyph.CHECK -> R.drawable.glyph_check
        Glyph.REWIND -> R.drawable.glyph_rewind
        Glyph.TREE -> R.drawable.glyph_tree
        Glyph.BOOK -> R.drawable.glyph_book
        Glyph.TARGET -> R.drawable.glyph_target
        Glyph.HELIX -> R.drawable.glyph_helix
        Glyph.PASTE -> R.drawable.glyph_paste
        Glyph.CELL -> R.drawable.glyph_cell
        Glyph.DIVE -> R.drawable.glyph_dive
        Glyph.SURFACE -> R.drawable.glyph_surface
        Glyph.ABSORB -> R.drawable.glyph_absorb
        Glyph.GROW -> R.drawable.glyph_grow
        Glyph.SUGAR -> R.drawable.glyph_sugar
        Glyph.SALT -> R.drawable.glyph_salt
        Glyph.AMINO -> R.drawable.glyph_amino
        Glyph.IRON -> R.drawable.glyph_iron
        Glyph.MOTOR -> R.drawable.glyph_motor
        Glyph.SHELL -> R.drawable.glyph_shell
        Glyph.GROWTH -> R.drawable.glyph_growth
        Glyph.ENZYME -> R.drawable.glyph_enzyme
        Glyph.STAR -> R.drawable.glyph_star
        Glyph.LOCK -> R.drawable.glyph_lock
        Glyph.TIMER -> R.drawable.glyph_timer
        Glyph.BUDGET -> R.drawable.glyph_budget
        Glyph.RESTART -> R.drawable.glyph_restart
    }
