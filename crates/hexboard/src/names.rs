//! A constant for each hole under its name, such as `Hole::E5`.

use crate::Hole;

/// Defines the constants, given their names in the order of the holes' indexes.
macro_rules! name_holes {
    ($($name:ident)+) => {
        /// The compiler numbers these variants from 0, which gives each name its hole's index.
        enum Index {
            $($name),+
        }

        /// Each hole by its name.
        impl Hole {
            $(
                #[doc = concat!("The hole ", stringify!($name), ".")]
                pub const $name: Self = Self::ALL[Index::$name as usize];
            )+
        }

        #[test]
        fn each_constant_is_the_hole_of_its_name() {
            $(assert_eq!(stringify!($name).parse(), Ok(Hole::$name));)+
        }
    };
}

name_holes! {
    A1
    B1 B2
    C1 C2 C3
    D1 D2 D3 D4
    E1 E2 E3 E4 E5 E6 E7 E8 E9 E10 E11 E12 E13
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    G1 G2 G3 G4 G5 G6 G7 G8 G9 G10 G11
    H1 H2 H3 H4 H5 H6 H7 H8 H9 H10
    I1 I2 I3 I4 I5 I6 I7 I8 I9
    J1 J2 J3 J4 J5 J6 J7 J8 J9 J10
    K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11
    L1 L2 L3 L4 L5 L6 L7 L8 L9 L10 L11 L12
    M1 M2 M3 M4 M5 M6 M7 M8 M9 M10 M11 M12 M13
    N1 N2 N3 N4
    O1 O2 O3
    P1 P2
    Q1
}
