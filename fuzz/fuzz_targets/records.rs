//! Records of both games, in any encoding.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    jeux_fuzz::read_record::<dames_chinoises::Position>(bytes);
    jeux_fuzz::read_record::<puluc::Position>(bytes);
});
