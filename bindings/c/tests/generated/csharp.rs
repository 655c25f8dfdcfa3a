//! The C# declarations. csbindgen writes them as C has them; this then gives the structs C#'s
//! names and makes them public, so that the package need not write each one again.

use regex::Captures;

use crate::source::{as_file, replace};

/// The structs that hold text or lists. The package wraps these by hand.
const WRAPPED: &str = "Bytes|Label|Options|Phases|Text";

pub fn declarations(source: &str) -> String {
    // C# has a type of its own for each alias, so that an id cannot be taken for a ticket.
    let source = replace(source, r"(?m)(^///.*\n)+pub type .*\n", "");
    let source = replace(&source, r"-> Angle\b", "-> u16");
    let source = replace(&source, r": Presses,", ": Buttons,");
    let (source, output) = (as_file(&source), as_file(""));
    csbindgen::Builder::default()
        .input_extern_file(&source)
        .csharp_namespace("Bossforge")
        .csharp_class_name("Native")
        .csharp_dll_name("bossforge_c")
        .csharp_dll_name_if("UNITY_IOS && !UNITY_EDITOR", "__Internal")
        .generate_csharp_file(&output)
        .unwrap();
    let text = std::fs::read_to_string(output).unwrap();
    tidy(&with_public_types(&with_safe_handles(&text)))
}

fn with_safe_handles(text: &str) -> String {
    let opaque =
        r"(?:    ///.*\n)*.*StructLayout.*\n.* struct (Game|Pack|Replay)\n    \{\n(?s:.*?)    \}\n";
    let text = replace(text, opaque, "");
    let text = replace(&text, r"\b(Game|Pack|Replay)\*\*", "IntPtr*");
    replace(&text, r"\b(Game|Pack|Replay)\*", "Handle")
}

fn with_public_types(text: &str) -> String {
    let text = replace(text, r"\bLabel\*", "KeptLabel");
    let text = replace(&text, &format!(r"\b({WRAPPED})(\*|\n| \w+;)"), "Native$1$2");
    // Unity's UI Toolkit has a `Label`, an `Angle` and a `Position`.
    let text = replace(&text, "KeptLabel", "PackLabel");
    let text =
        replace(&text, r"(public |struct |[(,] ?)(Angle|Position)\b(\*? \w|\n)", "${1}Ground$2$3");
    let text = replace(&text, r"internal (enum|unsafe partial struct) ", "public $1 ");
    let text = replace(&text, r"public (unsafe partial struct Native)", "internal $1");
    let text = replace(&text, r"(enum \w+) : uint", "$1");
    let text = replace(&text, r"public enum Buttons", "[Flags]\n    $0");
    let text = replace(&text, r"(?m)^        (?:\[Marshal.*\] )?public (\S+) ([\w#@]+);", field);
    replace(&text, r"(?m)^ *///.*", documentation)
}

/// A `bool` is kept as a byte, so that every struct is blittable and no runtime copies it.
fn field(found: &Captures) -> String {
    let (kind, own) = (&found[1], found[2].trim_start_matches("r#").trim_start_matches('@'));
    let name = pascal_case(own);
    match kind {
        "bool" => format!(
            "        public bool {name} {{ readonly get => {own} != 0; set => {own} = (byte)(value ? 1 : 0); }}\n        \
             private byte {own};"
        ),
        _ if kind.ends_with('*') || kind == "nuint" => format!("        internal {kind} {name};"),
        _ => format!("        public {kind} {name};"),
    }
}

fn documentation(line: &Captures) -> String {
    replace(&line[0], "`([^`]+)`", |quoted: &Captures| {
        let is_field = !quoted[1].contains([':', '.', ' ', '*']) && !quoted[1].starts_with("bf_");
        let is_id = ["wild", "none"].contains(&&quoted[1]);
        format!(
            "<c>{}</c>",
            if is_field && !is_id { pascal_case(&quoted[1]) } else { quoted[1].into() }
        )
    })
}

fn pascal_case(name: &str) -> String {
    replace(name, r"(?:^|_)(\w)", |found: &Captures| found[1].to_uppercase())
}

/// The functions are internal, and the header documents them.
fn tidy(text: &str) -> String {
    let text = replace(text, r"(?m)(^ *///.*\n)+( *\[DllImport)", "$2");
    let version =
        format!("#endif\n        internal const string Version = \"{}\";\n", crate::VERSION);
    let text = replace(&text, "#endif\n", version);
    // An event's kind documents its fields, so not every field has a comment.
    let text = replace(&text, "CS8981\n", "${0}#pragma warning disable CS1591\n");
    let text = replace(&text, r"(?m) +$", "");
    let text = replace(&text, r"<summary>\n */// +(.*)\n */// </summary>", "<summary>$1</summary>");
    replace(&text, r"\n{3,}", "\n\n").trim().to_owned() + "\n"
}
