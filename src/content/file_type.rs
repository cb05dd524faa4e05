//! Tells what a file really is from its first bytes, for messages.

/// Each is long enough that tiles or colours will not begin with it by chance.
const SIGNATURES: [(&[u8], &str); 21] = [
    (b"\x89PNG\r\n\x1A\n", "a PNG image"),
    (b"\xFF\xD8\xFF\xE0", "a JPEG image"),
    (b"\xFF\xD8\xFF\xE1", "a JPEG image"),
    (b"\xFF\xD8\xFF\xDB", "a JPEG image"),
    (b"GIF87a", "a GIF image"),
    (b"GIF89a", "a GIF image"),
    (b"II*\0", "a TIFF image"),
    (b"MM\0*", "a TIFF image"),
    (b"8BPS", "a Photoshop document"),
    (b"gimp xcf", "a GIMP document"),
    (b"JASC-PAL", "a paint program's palette"),
    (b"GIMP Palette", "a paint program's palette"),
    (b"PK\x03\x04", "a ZIP archive"),
    (b"7z\xBC\xAF\x27\x1C", "a 7-Zip archive"),
    (b"NES\x1A", "an NES ROM"),
    (b"UNIF", "a UNIF ROM"),
    (b"FDS\x1A", "a Famicom disk image"),
    (b"\x01*NINTENDO-HVC*", "a Famicom disk image"),
    (b"NESM\x1A", "NSF music"),
    (b"NSFE", "NSF music"),
    (b"NSTssTXT", "a NEXXT session"),
];

/// The kind of file that `bytes` are, such as `a JPEG image`, if it is a well-known one.
pub fn identify(bytes: &[u8]) -> Option<&'static str> {
    let has = |at: usize, part: &[u8]| bytes.get(at..).is_some_and(|it| it.starts_with(part));
    // These two have short signatures, beside the file's own length.
    let length = (bytes.len() as u32).to_le_bytes();
    if has(0, b"BM") && has(2, &length) {
        Some("a BMP image")
    } else if has(0, &length) && has(4, b"\xE0\xA5") {
        Some("an Aseprite document")
    } else if has(0, b"RIFF") && has(8, b"WEBP") {
        Some("a WebP image")
    } else if has(0, b"RIFF") && has(8, b"PAL ") {
        Some("a paint program's palette")
    } else {
        SIGNATURES.iter().find(|(start, _)| has(0, start)).map(|&(_, kind)| kind)
    }
}
