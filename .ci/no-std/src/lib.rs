//! If any library links `std`, its panic handler clashes with this one and the crate doesn't compile.
#![no_std]

pub use {cards_bots, scoundrel, scout, stonefall};

// Set by the check that this crate can fail.
#[cfg(feature = "link-std")]
extern crate std;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
