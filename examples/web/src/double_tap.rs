//! A tap often puts another button under the finger. This keeps a double tap from pressing it.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use js_sys::wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

/// Two taps are a double tap if they are this close in time, and in place.
const WITHIN_MS: f64 = 400.0;
const WITHIN_PIXELS: i32 = 20;

/// The buttons that make a move or leave a result. Others, such as Undo, may be tapped quickly.
const GUARDED: &str = ".controls button";

/// Stops each second tap on a guarded button before Yew sees it, for as long as the page is open.
pub fn guard() {
    let mut last_tap: Option<MouseEvent> = None;
    let options = EventListenerOptions::run_in_capture_phase();
    let listener = EventListener::new_with_options(&window(), "click", options, move |event| {
        let tap: &MouseEvent = event.unchecked_ref();
        if last_tap.as_ref().is_some_and(|first| is_double(first, tap)) && is_guarded(tap) {
            tap.stop_propagation();
        }
        last_tap = Some(tap.clone());
    });
    listener.forget();
}

fn is_double(first: &MouseEvent, second: &MouseEvent) -> bool {
    let is_by_keyboard = second.detail() == 0;
    let distance = (second.x() - first.x()).abs() + (second.y() - first.y()).abs();
    !is_by_keyboard
        && second.time_stamp() - first.time_stamp() < WITHIN_MS
        && distance < WITHIN_PIXELS
}

fn is_guarded(tap: &MouseEvent) -> bool {
    let target = tap.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(GUARDED), Ok(Some(_))))
}
