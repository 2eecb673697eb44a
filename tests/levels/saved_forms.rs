//! Files as editors, Windows and spreadsheets save them read the same as clean ones.

use crate::*;

#[test]
fn every_text_encoding_reads_the_same() {
    for file in FIXTURES {
        let marked = format!("\u{FEFF}{file}");
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let forms: [Vec<u8>; 8] = [
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(file, u16::to_le_bytes),
            utf16(file, u16::to_be_bytes),
            marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
            file.chars().map(|c| u8::try_from(c).unwrap()).collect(),
            format!("{file}\x1A").into(),
        ];
        for form in forms {
            assert_eq!(layers(form), layers(file));
        }
    }
}

#[test]
fn line_ends_and_blank_lines_make_no_difference() {
    for file in FIXTURES {
        for line_end in ["\r\n", "\r", "\r\r\n", "\n\n", "  \n"] {
            assert_eq!(layers(file.replace('\n', line_end)), layers(file), "{line_end:?}");
        }
        assert_eq!(layers(format!("\n\n{file}\n \n")), layers(file));
        assert_eq!(layers(file.trim_end()), layers(file));
        assert_eq!(layers(format!("```text\n{file}```\n")), layers(file));
    }
}

#[test]
fn csv_dialects_read_the_same() {
    for form in [
        "0;0;7\n1;1;1\n",
        "0\t0\t7\n1\t1\t1\n",
        "0|0|7\n1|1|1\n",
        "  0  0  7\n  1  1  1\n",
        " 0 , 0 ,\u{A0}7\n1, 1, 1 \n",
        "\"0\",\"0\",\"7\"\n\"1\", \"1\",'1'\n",
        "\"0,0,7\"\n\"1,1,1\"\n",
        "'0','0','7'\n'1','1','1'\n",
        "0,0,7,\n1,1,1",
        "0,0,7,,\n,,,,\n1,1,1,,\n,,,,\n",
        ",,,\n,0,0,7\n,1,1,1\n",
        "0.0,0.0,7.0\n1.0,1e0,+1\n",
        "0,0;0,0;7,0\n1,0;1,0;1,0\n",
        "sep=;\n0;0;7\n1;1;1\n",
        "Level 1\n0,0,7\n1,1,1\n",
        "Level 1,,\n,,\n0,0,7\n1,1,1\n",
        "# World 1, level 2\n\n0,0,7\n1,1,1\n",
        "\"Cave, east; v2\"\nwidth,3\n0,0,7\n1,1,1\n",
        "A,B,C\n0,0,7\n1,1,1\n",
        "Level 1\n0 0 7\n1 1 1\n",
    ] {
        assert_eq!(layers(form), layers("0,0,7\n1,1,1\n"), "{form:?}");
    }
}
