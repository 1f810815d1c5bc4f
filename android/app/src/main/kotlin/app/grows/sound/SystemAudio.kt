package app.grows.sound

import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import android.media.AudioAttributes
import android.media.AudioManager
import android.media.AudioPlaybackConfiguration
import android.os.Handler

/** The ringer and other apps' audio. Between [start] and [stop], [onChange] is called on [thread]. */
internal class SystemAudio(private val context: Context, private val thread: Handler, onChange: () -> Unit) {
    private val audio = context.getSystemService(AudioManager::class.java)!!
    private val onRinger = object : BroadcastReceiver() {
        override fun onReceive(context: Context, intent: Intent) = onChange()
    }
    private val onPlayback = object : AudioManager.AudioPlaybackCallback() {
        override fun onPlaybackConfigChanged(players: List<AudioPlaybackConfiguration>) = onChange()
    }

    val isSilenced: Boolean get() = audio.ringerMode != AudioManager.RINGER_MODE_NORMAL

    /** Decided by each player's audio usage, since `isMusicActive` counts this game's own sounds too. */
    val hasOtherAudio: Boolean get() = audio.activePlaybackConfigurations.any {
        it.audioAttributes.usage in LISTENED_TO
    }

    fun start() {
        context.registerReceiver(onRinger, IntentFilter(AudioManager.RINGER_MODE_CHANGED_ACTION), null, thread)
        audio.registerAudioPlaybackCallback(onPlayback, thread)
    }

    fun stop() {
        context.unregisterReceiver(onRinger)
        audio.unregisterAudioPlaybackCallback(onPlayback)
    }

    private companion object {
        /** A player that names no usage is taken for music by Android as well. */
        val LISTENED_TO =
            setOf(AudioAttributes.USAGE_MEDIA, AudioAttributes.USAGE_UNKNOWN, AudioAttributes.USAGE_VOICE_COMMUNICATION)
    }
}
