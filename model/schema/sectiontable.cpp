#include "model/schema/schema.h"

#include <algorithm>

namespace lsb {

// All that differs between the sections, in the order of SectionKind.

namespace {

constexpr auto sections = std::to_array<SectionSpec>({
    {.kind = SectionKind::Limit,
     .spelling = "Limit",
     .untranslatedLabel = QT_TRANSLATE_NOOP("Tr", "Limit"),
     .untranslatedHelp = QT_TRANSLATE_NOOP(
         "Tr", "Caps what a set of jobs may use at once. Every limit that matches a job holds, so the tightest wins."),
     .form = Form::Either,
     .icon = "limit",
     .nameStem = "limit",
     .longestName = 40,
     .namePunctuation = "_-",
     .untranslatedAddKeys = QT_TRANSLATE_NOOP("Tr", "&Limit"),
     .untranslatedAddTable = QT_TRANSLATE_NOOP("Tr", "&Table of limits"),
     .presets = {{{Key::Slots}}}},
    {.kind = SectionKind::Pool,
     .spelling = "GuaranteedResourcePool",
     .untranslatedLabel = QT_TRANSLATE_NOOP("Tr", "Guarantee pool"),
     .untranslatedHelp = QT_TRANSLATE_NOOP("Tr", "Keeps slots, hosts, packages or licences free for service classes. A "
                                                 "host joins the first pool that accepts it."),
     .form = Form::Keys,
     .icon = "pool",
     .nameStem = "pool",
     .untranslatedAddKeys = QT_TRANSLATE_NOOP("Tr", "&Guarantee pool"),
     .presets = {{{Key::Type, "slots"}}}},
    {.kind = SectionKind::Reservation,
     .spelling = "ResourceReservation",
     .untranslatedLabel = QT_TRANSLATE_NOOP("Tr", "Reservation right"),
     .untranslatedHelp =
         QT_TRANSLATE_NOOP("Tr", "Lets users make advance reservations. It reserves nothing by itself."),
     .form = Form::Keys,
     .icon = "reservation",
     .nameStem = "right",
     .longestName = 40,
     .namePunctuation = "_-",
     .untranslatedAddKeys = QT_TRANSLATE_NOOP("Tr", "&Reservation right")},
    {.kind = SectionKind::Usage,
     .spelling = "ReservationUsage",
     .untranslatedLabel = QT_TRANSLATE_NOOP("Tr", "Reservation usage"),
     .untranslatedHelp = QT_TRANSLATE_NOOP(
         "Tr", "Says for each resource whether a job's request counts per job, per host or per task."),
     .form = Form::Table,
     .icon = "table",
     .nameStem = "resource",
     .nameKey = Key::Resource,
     .untranslatedAddTable = QT_TRANSLATE_NOOP("Tr", "Reservation &usage"),
     .presets = {{{Key::Method, "PER_JOB"}, {Key::Reserve, "N"}}}},
    {.kind = SectionKind::Power,
     .spelling = "PowerPolicy",
     .untranslatedLabel = QT_TRANSLATE_NOOP("Tr", "Power policy"),
     .untranslatedHelp = QT_TRANSLATE_NOOP("Tr", "Suspends idle hosts during a time window to save energy."),
     .form = Form::Keys,
     .icon = "power",
     .nameStem = "policy",
     .longestName = 60,
     .namePunctuation = "_-.",
     .untranslatedAddKeys = QT_TRANSLATE_NOOP("Tr", "&Power policy")},
    {.kind = SectionKind::HostExport,
     .spelling = "HostExport",
     .untranslatedLabel = QT_TRANSLATE_NOOP("Tr", "Host export"),
     .untranslatedHelp =
         QT_TRANSLATE_NOOP("Tr", "Leases hosts to other clusters. The values of this older section are not checked."),
     .form = Form::Either,
     .icon = "section",
     .nameStem = "export"},
    {.kind = SectionKind::SharedExport,
     .spelling = "SharedResourceExport",
     .untranslatedLabel = QT_TRANSLATE_NOOP("Tr", "Resource export"),
     .untranslatedHelp = QT_TRANSLATE_NOOP(
         "Tr", "Leases a shared resource to other clusters. The values of this older section are not checked."),
     .form = Form::Either,
     .icon = "section",
     .nameStem = "export"},
    {.kind = SectionKind::Expectation,
     .spelling = "expect",
     .untranslatedLabel = QT_TRANSLATE_NOOP("Tr", "Expectation"),
     .untranslatedHelp = QT_TRANSLATE_NOOP(
         "Tr", "Says what must hold. LSF takes it for a comment; lsbedit proves it after each change."),
     .form = Form::Keys,
     .icon = "expectation",
     .nameStem = "expectation",
     .untranslatedAddKeys = QT_TRANSLATE_NOOP("Tr", "E&xpectation")},
});

constexpr SectionSpec unknownSection{
    .kind = SectionKind::Unknown, .form = Form::Either, .icon = "section", .nameStem = "entry"};

constexpr bool hasAllFields(const SectionSpec &section)
{
    return !section.spelling.empty() && section.untranslatedLabel && section.untranslatedHelp && !section.icon.empty()
           && !section.nameStem.empty();
}

constexpr bool followsKinds()
{
    for (std::size_t index = 0; index < sections.size(); ++index) {
        if (sections[index].kind != SectionKind(index))
            return false;
    }
    return sections.size() == std::size_t(SectionKind::Unknown);
}

static_assert(std::ranges::all_of(sections, hasAllFields), "a section lacks a field");
static_assert(followsKinds(), "each SectionKind needs one row, in its order");

} // namespace

std::span<const SectionSpec> allSections()
{
    return std::span(sections).first(std::size_t(SectionKind::Expectation));
}

const SectionSpec &sectionSpec(SectionKind kind)
{
    return kind == SectionKind::Unknown ? unknownSection : sections[std::size_t(kind)];
}

} // namespace lsb
