#pragma once

namespace lsb {

/// The worst comes first. docs/assumptions.md defines them.
enum class Verdict { Tighter, Mixed, Unknown, Looser, Changed, None };

} // namespace lsb
