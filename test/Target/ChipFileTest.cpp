//===- ChipFileTest.cpp - Chip files and overrides ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Target/ChipFile.h"

#include "perf/Target/Catalog.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "gmock/gmock.h"

using namespace mlir;
using namespace mlir::perf;
using enum ElementType;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

static constexpr StringLiteral cpuFile = R"({
  "version": 1,
  "name": "my-cpu",
  "units": 16,
  "clock_mhz": 3000,
  "bandwidth_gb_per_s": 80,
  "vector_ops_per_clock": {"f64": 32, "f32": 64}
})";

/// Fails the test, and gives an empty target, if there is an error.
static Target unwrap(llvm::Expected<Target> target) {
  if (target)
    return *target;
  ADD_FAILURE() << toString(target.takeError());
  return {};
}

static std::string getError(llvm::Expected<Target> target) {
  return toString(target.takeError());
}

/// Parses a chip file that has a version, a name and `fields`.
static llvm::Expected<Target> parseFields(StringRef fields) {
  return parseChipFile(
      (R"({"version": 1, "name": "mine", )" + fields + "}").str());
}

static double getPeak(const Target &target, ElementType input) {
  std::optional<Peak> peak = target.findContractionPeak(input);
  return peak ? peak->flopsPerSecond : 0;
}

static llvm::Expected<Target>
resolveFile(StringRef text, ArrayRef<std::string> overrides = {}) {
  int descriptor = -1;
  SmallString<128> path;
  if (std::error_code code = llvm::sys::fs::createTemporaryFile(
          "my chip", "json", descriptor, path))
    return llvm::errorCodeToError(code);
  llvm::FileRemover remover(path);
  llvm::raw_fd_ostream(descriptor, /*shouldClose=*/true) << text;
  return resolveTarget(path, overrides);
}

//===----------------------------------------------------------------------===//
// Valid files
//===----------------------------------------------------------------------===//

TEST(ChipFile, DescribesACpu) {
  Target cpu = unwrap(resolveFile(cpuFile));
  EXPECT_EQ(cpu.name, "my-cpu");
  EXPECT_EQ(cpu.vendor, Vendor::Other);
  EXPECT_TRUE(cpu.isCustom);
  EXPECT_EQ(cpu.getBytesPerSecond(), 80e9);
  // 32 x 16 x 3 GHz, and twice that for whatever fits in f32.
  EXPECT_DOUBLE_EQ(getPeak(cpu, F64), 1.536e12);
  EXPECT_DOUBLE_EQ(getPeak(cpu, F32), 3.072e12);
  EXPECT_DOUBLE_EQ(getPeak(cpu, BF16), 3.072e12);
  EXPECT_FALSE(cpu.findContractionPeak(I8));
}

TEST(ChipFile, AcceptsAByteOrderMarkAndCrlf) {
  std::string text = "\xEF\xBB\xBF";
  for (char c : cpuFile)
    text += c == '\n' ? "\r\n" : std::string(1, c);
  EXPECT_EQ(printChipFile(unwrap(resolveFile(text + "\r\n"))),
            printChipFile(unwrap(parseChipFile(cpuFile))));
}

TEST(ChipFile, InheritsFromItsBase) {
  Target target = unwrap(parseFields(R"("base": "a100", "units": 54)"));
  EXPECT_EQ(target.name, "mine");
  EXPECT_EQ(target.arch, "sm_80");
  EXPECT_EQ(target.getBytesPerSecond(), 2039e9);
  EXPECT_DOUBLE_EQ(getPeak(target, BF16), 2048 * 54 * 1410e6);
  EXPECT_THAT(target.aliases, IsEmpty());
  EXPECT_THAT(target.driverNames, IsEmpty());
  EXPECT_EQ(unwrap(lookUpTarget("a100")).numUnits, 108);
}

TEST(ChipFile, ReplacesAnInheritedRate) {
  Target target = unwrap(
      parseFields(R"("base": "a100", "matrix_ops_per_clock": {"i8": 1000})"));
  EXPECT_DOUBLE_EQ(getPeak(target, I8), 1000 * 108 * 1410e6);
  EXPECT_DOUBLE_EQ(getPeak(target, F16), 2048 * 108 * 1410e6);
}

TEST(ChipFile, AddsToTheProvenanceOfItsBase) {
  Target target = unwrap(parseFields(
      R"("base": "a100", "source": "my notes", "unverified": ["clock"])"));
  EXPECT_EQ(target.source, "my notes; " + unwrap(lookUpTarget("a100")).source);
  EXPECT_THAT(target.unverified, ElementsAre("clock", "i4 matrix rate"));
}

TEST(ChipFile, RateKeysNameFamiliesListsAndAccumulators) {
  Target target = unwrap(parseFields(R"(
    "units": 1, "clock_mhz": 1000, "fp8_flavor": "fnuz",
    "matrix_ops_per_clock": {"fp8": 8, "f16, bf16": 2, "f16:f16": 4})"));
  EXPECT_EQ(getPeak(target, F8E4M3FNUZ), 8e9);
  EXPECT_EQ(getPeak(target, F8E5M2FNUZ), 8e9);
  EXPECT_EQ(getPeak(target, F8E4M3FN), 2e9);
  EXPECT_EQ(getPeak(target, BF16), 2e9);
  EXPECT_EQ(getPeak(target, F16), 2e9);
  EXPECT_EQ(target.findPeak(Unit::Matrix, F16, F16).value().flopsPerSecond,
            4e9);
}

TEST(ChipFile, BandwidthFollowsFromTheBusUnlessGiven) {
  std::string bus = R"("bus_width_bits": 384, "memory_clock_mhz": 10500)";
  // 384 bits x 21 Gb/s.
  EXPECT_DOUBLE_EQ(unwrap(parseFields(bus)).getBytesPerSecond(), 1008e9);
  EXPECT_EQ(unwrap(parseFields(bus + R"(, "bandwidth_gb_per_s": 900)"))
                .getBytesPerSecond(),
            900e9);
}

TEST(ChipFile, EveryProductReadsBack) {
  auto getRates = [](ArrayRef<Rate> rates) {
    return llvm::map_to_vector(rates, [](const Rate &rate) {
      return std::tuple(rate.input, rate.accumulator, rate.opsPerClock);
    });
  };
  for (const Target &product : getProducts()) {
    SCOPED_TRACE(product.name);
    Target copy = unwrap(parseChipFile(printChipFile(product, /*indent=*/2)));
    EXPECT_EQ(printChipFile(copy), printChipFile(product));
    EXPECT_EQ(toString(checkComplete(copy)), "");
    EXPECT_EQ(copy.getBytesPerSecond(), product.getBytesPerSecond());
    EXPECT_EQ(getPeak(copy, F16), getPeak(product, F16));
    EXPECT_EQ(getRates(copy.matrixRates), getRates(product.matrixRates));
    EXPECT_EQ(getRates(copy.vectorRates), getRates(product.vectorRates));
  }
}

TEST(ChipFile, AnOverriddenProductReadsBack) {
  Target target = unwrap(resolveTarget("h100", {"clock_mhz=1234.5"}));
  Target copy = unwrap(parseChipFile(printChipFile(target)));
  EXPECT_EQ(getPeak(copy, F16), getPeak(target, F16));
}

//===----------------------------------------------------------------------===//
// Faulty files
//===----------------------------------------------------------------------===//

TEST(ChipFileErrors, NotOneJsonObject) {
  for (const char *text : {"", "{", R"({"version": 1,})", "\xFF\xFE{"})
    EXPECT_THAT(getError(parseChipFile(text)), Not(IsEmpty())) << text;
  EXPECT_THAT(getError(parseChipFile("[]")), HasSubstr("one JSON object"));
  EXPECT_THAT(getError(parseChipFile(std::string(100000, '['))),
              HasSubstr("nests deeper"));
}

TEST(ChipFileErrors, VersionAndName) {
  for (const char *text : {R"({"name": "x"})", R"({"version": 2, "name": "x"})",
                           R"({"version": "1", "name": "x"})"})
    EXPECT_THAT(getError(parseChipFile(text)),
                StartsWith("'version' must be 1"))
        << text;
  EXPECT_EQ(getError(parseChipFile(R"({"version": 1, "base": "a100"})")),
            "'name' is missing");
}

TEST(ChipFileErrors, EveryMissingFigureIsNamed) {
  EXPECT_THAT(getError(resolveFile(R"({"version": 1, "name": "bare"})")),
              AllOf(HasSubstr("'bare'"), HasSubstr("units"),
                    HasSubstr("clock_mhz"), HasSubstr("bandwidth_gb_per_s"),
                    HasSubstr("vector_ops_per_clock")));
  EXPECT_THAT(getError(parseFields(R"("bus_width_bits": 384)")),
              HasSubstr("needs both bus_width_bits and memory_clock_mhz"));
}

TEST(ChipFileErrors, FiguresArePositiveNumbers) {
  for (std::string value : {"0", "-1", "1e300", R"("16")", "null", "true"}) {
    SCOPED_TRACE(value);
    for (std::string key : {"units", "clock_mhz", "bandwidth_gb_per_s"})
      EXPECT_THAT(getError(parseFields('"' + key + "\": " + value)),
                  StartsWith("'" + key + "' must be a positive number"));
    EXPECT_THAT(getError(parseFields(R"("vector_ops_per_clock": {"f32": )" +
                                     value + "}")),
                StartsWith("'vector_ops_per_clock' must be a positive"));
  }
  EXPECT_THAT(getError(parseFields(R"("units": 1.5)")),
              StartsWith("'units' must be a whole number"));
}

TEST(ChipFileErrors, Misspellings) {
  EXPECT_EQ(getError(parseFields(R"("clock_mzh": 1000)")),
            "unknown field 'clock_mzh'; did you mean 'clock_mhz'?");
  EXPECT_THAT(getError(parseFields(R"("Units": 4)")),
              HasSubstr("did you mean 'units'"));
  EXPECT_THAT(getError(parseFields(R"("base": "h100-smx")")),
              HasSubstr("the nearest are h100-sxm"));
  EXPECT_THAT(getError(parseFields(R"("matrix_ops_per_clock": {"f61": 1})")),
              HasSubstr("unknown type 'f61'"));
  EXPECT_THAT(
      getError(parseFields(R"("matrix_ops_per_clock": {"f16:f33": 1})")),
      HasSubstr("unknown type 'f33'"));
  EXPECT_EQ(getError(parseFields(R"("fp8_flavor": "e4m3")")),
            "'fp8_flavor' must be one of none, ocp, fnuz");
}

TEST(ChipFileErrors, WrongKindsOfValue) {
  EXPECT_EQ(getError(parseFields(R"("arch": 90)")), "'arch' must be a string");
  EXPECT_EQ(getError(parseFields(R"("aliases": "x")")),
            "'aliases' must be a list");
  EXPECT_THAT(getError(parseFields(R"("vector_ops_per_clock": 64)")),
              HasSubstr("must map type names to rates"));
  for (std::string entry :
       {"1", R"({"family": "mma", "types": "f16"})",
        R"({"family": "mma", "types": "f16", "mnk": [16, 8]})",
        R"({"family": "mma", "types": "f16", "mnk": [16, 8, 8], "wave": 4})"})
    EXPECT_THAT(
        getError(parseFields(R"("matrix_instructions": [)" + entry + "]")),
        StartsWith("'matrix_instructions' entries have"))
        << entry;
}

TEST(ChipFileErrors, TheFileIsNamed) {
  EXPECT_THAT(getError(resolveTarget("no-such-chip.json")),
              StartsWith("'no-such-chip.json': "));
  EXPECT_THAT(getError(resolveFile("{}")),
              AllOf(HasSubstr("my chip"), HasSubstr("'version'")));
}

//===----------------------------------------------------------------------===//
// Overrides
//===----------------------------------------------------------------------===//

TEST(Overrides, MarkTheTargetAsCustom) {
  EXPECT_FALSE(unwrap(resolveTarget("h100")).isCustom);
  EXPECT_TRUE(unwrap(resolveTarget("h100", {"units=114"})).isCustom);
}

TEST(Overrides, TheMatrixClockFollowsTheClockUnlessGiven) {
  // An H100 PCIe's SM count and clock give its published peaks, nearly.
  Target target =
      unwrap(resolveTarget("h100-sxm", {"units=114", "clock_mhz=1755"}));
  EXPECT_NEAR(getPeak(target, F32), 51.2e12, 0.05e12);
  EXPECT_NEAR(getPeak(target, F16), 756.5e12, 1e12);
  target = unwrap(
      resolveTarget("h100-sxm", {"clock_mhz=1755", "matrix_clock_mhz=1000"}));
  EXPECT_DOUBLE_EQ(getPeak(target, F16), 4096 * 132 * 1000e6);
}

TEST(Overrides, TakeTheFiguresThatDriversReport) {
  Target target = unwrap(
      resolveTarget("h100-sxm", {"multiprocessors=114", "clock_khz=1755000",
                                 "memory_clock_khz=1593000"}));
  EXPECT_EQ(target.numUnits, 114);
  EXPECT_EQ(target.clockMHz, 1755);
  // 5120 bits x 3.186 Gb/s.
  EXPECT_DOUBLE_EQ(target.getBytesPerSecond(), 2039.04e9);
}

TEST(Overrides, AnRdnaMultiprocessorIsTwoCUs) {
  EXPECT_EQ(unwrap(resolveTarget("gfx1100", {"multiprocessors=42"})).numUnits,
            84);
  EXPECT_EQ(unwrap(resolveTarget("gfx942", {"multiprocessors=42"})).numUnits,
            42);
}

TEST(Overrides, SpellingAndOrder) {
  EXPECT_EQ(unwrap(resolveTarget("a100", {" Clock-MHz = 1.2e3 "})).clockMHz,
            1200);
  EXPECT_EQ(unwrap(resolveTarget("a100", {"units=1", "units=2"})).numUnits, 2);
}

TEST(Overrides, ApplyToAChipFile) {
  EXPECT_DOUBLE_EQ(getPeak(unwrap(resolveFile(cpuFile, {"units=1"})), F32),
                   64 * 3e9);
}

TEST(Overrides, Errors) {
  auto refuse = [](const std::string &text) {
    return getError(resolveTarget("h100", {text}));
  };
  for (const char *text : {"", "units", "units=", "units=many", "\xFF=1"})
    EXPECT_THAT(refuse(text), HasSubstr("not of the form field=number"))
        << text;
  for (const char *text : {"units=0", "units=-1", "clock_mhz=nan",
                           "clock_mhz=inf", "bandwidth_gb_per_s=3.35e12"})
    EXPECT_THAT(refuse(text), HasSubstr("must be a positive number")) << text;
  EXPECT_THAT(refuse("sms=114"), HasSubstr("the usual ones are units,"));
  EXPECT_THAT(refuse("unit=114"), HasSubstr("did you mean 'units'"));
  EXPECT_THAT(refuse("clock_mhz=1755000"), HasSubstr("use clock_khz"));
}
