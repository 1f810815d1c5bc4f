//! The desktop's shell around the same app that the phones show.

mod audio;
mod desktop;
mod files;
mod keys;
mod last_save;
mod mouse;
mod painter;
mod system_text;
#[cfg(test)]
mod tests;
mod ui;
mod wording;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use egui::ViewportId;
use grows_game::app::Input;
use grows_game::text::Phrase;
use grows_render::{Backend, Renderer, Shown};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::Key;
use winit::window::{Window, WindowId};

use audio::Speaker;
use desktop::Desktop;
use files::Files;
use painter::Painter;
use system_text::SystemText;

/// How long to wait when the app lets a refresh pass. With nothing drawn, the display does not set the pace.
const PASSED_REFRESH: Duration = Duration::from_millis(8);

pub(crate) fn play(
    event_loop: EventLoop<()>,
    file: Option<&Path>,
    home: Option<&Path>,
) -> Result<()> {
    let home = home.map(Path::to_owned);
    let home = home.or_else(|| Some(dirs::data_dir()?.join("grows")));
    let home = home.context("there is no folder for your worlds; name one with --home")?;
    let files = Files::new(&home, Path::new(""))?;
    let proxy = event_loop.create_proxy();
    // Waking fails only once the window has closed.
    let wake = move || _ = proxy.send_event(());
    let mut shell = Shell {
        desktop: Desktop::new(files, file, Speaker::start()?, wake)?,
        start: Instant::now(),
        pane: None,
        outcome: Ok(()),
    };
    last_save::arrange(
        &shell.desktop.app,
        shell.desktop.files.working_folder.clone(),
    )?;
    let ran = event_loop.run_app(&mut shell);
    last_save::perform()?;
    ran?;
    shell.outcome
}

struct Shell {
    desktop: Desktop,
    start: Instant,
    pane: Option<Pane>,
    outcome: Result<()>,
}

/// The window, and all that must go before its display does.
struct Pane {
    painter: Painter,
    system_text: SystemText,
    renderer: Renderer,
    input: egui_winit::State,
    window: Arc<Window>,
}

impl Shell {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let attributes = Window::default_attributes()
            .with_title(Phrase::Title.text())
            .with_inner_size(LogicalSize::new(1100, 760))
            .with_min_inner_size(LogicalSize::new(900, 560));
        let window = Arc::new(event_loop.create_window(attributes)?);
        let (width_px, height_px) = window.inner_size().into();
        let (context, density) = (self.desktop.context.clone(), window.scale_factor() as f32);
        self.pane = Some(Pane {
            painter: Painter::default(),
            system_text: SystemText::default(),
            renderer: Renderer::for_window(
                &Backend::preferred(),
                window.clone(),
                width_px,
                height_px,
            )?,
            input: egui_winit::State::new(
                context,
                ViewportId::ROOT,
                &window,
                Some(density),
                None,
                None,
            ),
            window,
        });
        self.resize();
        Ok(())
    }

    fn resize(&mut self) {
        let Some(pane) = &mut self.pane else {
            return;
        };
        let (width_px, height_px) = pane.window.inner_size().into();
        pane.renderer.resize(width_px, height_px);
        self.desktop.app.send(Input::Resize {
            width_px,
            height_px,
            density: pane.window.scale_factor() as f32,
        });
    }

    fn draw(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let Some(pane) = &mut self.pane else {
            return Ok(());
        };
        let input = pane.input.take_egui_input(&pane.window);
        let (frame, mut output) = self.desktop.turn(input, self.start.elapsed());
        pane.system_text
            .redraw_missing(&self.desktop.context, &mut output);
        let density = output.pixels_per_point;
        let meshes = self.desktop.context.tessellate(output.shapes, density);
        pane.input
            .handle_platform_output(&pane.window, output.platform_output);
        pane.painter.expect(output.textures_delta);
        let mut is_unfinished = false;
        if let Some(mut drawable) = frame.as_ref().and_then(|it| it.drawable()) {
            // The stick is for thumbs.
            drawable.diving.iter_mut().for_each(|it| it.stick = None);
            pane.window.pre_present_notify();
            let shown = pane
                .renderer
                .draw_under(&drawable, |device, queue, target| {
                    pane.painter.paint(device, queue, target, &meshes, density);
                })?;
            is_unfinished = shown == Shown::InPart;
        }
        let delay = match frame {
            Some(_) => output.viewport_output[&ViewportId::ROOT].repaint_delay,
            None => PASSED_REFRESH,
        };
        if delay.is_zero() || is_unfinished || frame.is_some_and(|it| it.wants_another) {
            pane.window.request_redraw();
        }
        let due = Instant::now().checked_add(delay);
        event_loop.set_control_flow(due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        Ok(())
    }

    fn redraw(&self) {
        if let Some(pane) = &self.pane {
            pane.window.request_redraw();
        }
    }

    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let opened = self.open(event_loop);
        self.stop_on_error(event_loop, opened);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if matches!(cause, StartCause::ResumeTimeReached { .. }) {
            event_loop.set_control_flow(ControlFlow::Wait);
            self.redraw();
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.redraw();
    }

    /// Here, and not after drawing, as a minimised window may be closed without another frame.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.desktop.app.may_quit() {
            event_loop.exit();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(pane) = &mut self.pane else {
            return;
        };
        match &event {
            WindowEvent::RedrawRequested => {
                let drawn = self.draw(event_loop);
                return self.stop_on_error(event_loop, drawn);
            }
            WindowEvent::KeyboardInput { event, .. }
                if event.state.is_pressed()
                    && event.logical_key.as_ref() == Key::Character("v")
                    && pane.input.egui_input().modifiers.command =>
            {
                // egui's own clipboard would bring an image library with it.
                pane.input.set_clipboard_text(self.desktop.files.pasted());
            }
            _ => {}
        }
        if pane.input.on_window_event(&pane.window, &event).repaint {
            pane.window.request_redraw();
        }
        match event {
            WindowEvent::CloseRequested => self.desktop.app.ask_to_quit(),
            // Windows gives no warning of a logout, but the window loses its focus first.
            WindowEvent::Focused(false) => self.desktop.app.send(Input::Checkpoint),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.resize(),
            WindowEvent::Occluded(is_hidden) => self.desktop.set_visible(!is_hidden),
            _ => {}
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Letting go of a display that has gone may crash, so the save comes first.
        let saved = last_save::perform();
        self.outcome = saved.and(std::mem::replace(&mut self.outcome, Ok(())));
        self.pane = None;
    }
}
