//! The instructions that the models know, by GNU objdump's names.

use super::instruction::Kind::{self, *};
use super::instruction::Pipe::{Float, Integer, Memory};

/// What an instruction does with its operands. It reads all that this does not name.
#[derive(Clone, Copy, PartialEq)]
pub enum Roles {
    /// Writes the first. With only two operands it also reads it, as in `adds r0, #1`.
    Binary,
    /// Writes the first.
    Unary,
    /// Reads and writes the first.
    Merge,
    /// Adds to the first.
    Accumulate,
    /// Writes the first, and adds the fourth.
    AddFourth,
    /// Writes the first two.
    Pair,
    /// Adds to the first two.
    AccumulatePair,
    /// Writes only flags or a predicate.
    Compare,
    Reads,
}
use Roles::*;

type Table = &'static [(Kind, Roles, &'static str)];

const SCALAR: Table = &[
    (Simple, Binary, "add addw sub subw"),
    (Simple, Unary, "mov movw adr"),
    (Logic, Binary, "adc sbc rsb and orr orn eor bic csel csinc csinv csneg cinc cinv cneg"),
    (Logic, Unary, "mvn neg cset csetm rrx"),
    (Logic, Merge, "movt"),
    (Logic, Compare, "cmp cmn tst teq"),
    (Shift, Binary, "lsl lsr asr ror"),
    (Extend, Unary, "sxtb sxth uxtb uxth sxtb16 uxtb16 clz sel"),
    (Field, Unary, "sbfx ubfx rbit rev rev16 revsh pkhbt pkhtb"),
    (Field, Unary, "sxtab sxtah sxtab16 uxtab uxtah uxtab16"),
    (Field, Merge, "bfi bfc"),
    (Packed, Unary, "sadd16 ssub16 uadd16 usub16 sadd8 ssub8 uadd8 usub8 sasx ssax"),
    (Packed, Unary, "shadd16 shsub16 uhadd16 uhsub16 shadd8 shsub8 uhadd8 uhsub8"),
    (Saturate, Unary, "ssat usat ssat16 usat16 qadd qsub qdadd qdsub qadd16 qsub16 qadd8 qsub8"),
    (Saturate, Unary, "uqadd16 uqsub16 uqadd8 uqsub8 usad8"),
    (Multiply, Binary, "mul smulbb smulbt smultb smultt smulwb smulwt smmul smmulr"),
    (Multiply, Binary, "smuad smuadx smusd smusdx"),
    (Multiply, AddFourth, "mla mls smlabb smlabt smlatb smlatt smlawb smlawt"),
    (Multiply, AddFourth, "smmla smmlar smmls smmlsr smlad smladx smlsd smlsdx"),
    (Multiply, Pair, "smull umull"),
    (Multiply, AccumulatePair, "smlal umlal umaal smlald smlaldx smlsld smlsldx"),
    (Multiply, AccumulatePair, "smlalbb smlalbt smlaltb smlaltt"),
    (Divide, Binary, "sdiv udiv"),
    (LongShift, Merge, "sqrshr uqrshl sqshl uqshl srshr urshr"),
    (LongShift, AccumulatePair, "asrl lsll lsrl sqrshrl uqrshll sqshll uqshll srshrl urshrl"),
    (Load, Unary, "ldr ldrb ldrh ldrsb ldrsh vldr"),
    (Store, Reads, "str strb strh vstr"),
    (LoadMany, Unary, "ldrd ldm ldmia ldmdb pop vldmia vldmdb vpop"),
    (StoreMany, Reads, "strd stm stmia stmdb push vstmia vstmdb vpush"),
    (Branch, Reads, "b bl bx blx cbz cbnz"),
    (TableBranch, Reads, "tbb tbh"),
    (Hint, Reads, "nop it"),
    (LoopStart, Unary, "dls dlstp wls wlstp"),
    (LoopEnd, Reads, "le letp"),
    (Predicate, Compare, "vpst vpnot vctp lctp"),
    (FloatAdd, Unary, "vadd vsub"),
    (FloatMultiply, Unary, "vmul vnmul"),
    (FloatConvert, Unary, "vcvt vcvtr vcvta vcvtm vcvtn vcvtp vcvtb vcvtt"),
    (FloatConvert, Unary, "vrinta vrintm vrintn vrintp vrintr vrintx vrintz"),
    (FloatSign, Unary, "vabs vneg"),
    (FloatSelect, Unary, "vsel vmaxnm vminnm vmovx"),
    (FloatSelect, Merge, "vins"),
    (FloatCompare, Compare, "vcmp vcmpe"),
    (Fused, Accumulate, "vfma vfms vfnma vfnms"),
    (Chained, Accumulate, "vmla vmls vnmla vnmls"),
    (FloatDivide, Unary, "vdiv"),
    (FloatRoot, Unary, "vsqrt"),
    (FloatCopy, Unary, "vmov"),
    (Status, Unary, "vmrs vmsr"),
];

/// Helium's pipes and latencies are those of LLVM's `ARMScheduleM55.td`. `decode` has the cases
/// that depend on the operands.
const VECTOR: Table = &[
    (Vector(Memory, 1), Unary, "vldrb vldrh vldrw vldrd"),
    (Vector(Memory, 1), Unary, "vld20 vld21 vld40 vld41 vld42 vld43"),
    (VectorStore, Reads, "vstrb vstrh vstrw vstrd vst20 vst21 vst40 vst41 vst42 vst43"),
    (Vector(Integer, 1), Unary, "vabd vabs vadd vsub vneg vmax vmin vhadd vhsub vrhadd vcadd"),
    (Vector(Integer, 1), Binary, "vand vbic veor vorn vorr vshl"),
    (Vector(Integer, 1), Unary, "vmov vmvn vpsel vbrsr vcls vclz vdup vidup vddup viwdup vdwdup"),
    (Vector(Integer, 1), Unary, "vqabs vqadd vqneg vqsub vshr vshllb vshllt vmovlb vmovlt"),
    (Vector(Integer, 1), Unary, "vrev16 vrev32 vrev64"),
    (Vector(Integer, 1), Merge, "vmaxa vmina vsli vsri vshlc"),
    (Vector(Integer, 2), Binary, "vqshl vqshlu vrshl vqrshl vrshr vadc vadci vsbc vsbci"),
    (Vector(Integer, 3), Merge, "vabav vmovnb vmovnt vqmovnb vqmovnt vqmovunb vqmovunt"),
    (Vector(Integer, 3), Merge, "vshrnb vshrnt vrshrnb vrshrnt vqshrnb vqshrnt vqrshrnb vqrshrnt"),
    (Vector(Integer, 3), Merge, "vqshrunb vqshrunt vqrshrunb vqrshrunt"),
    (Vector(Integer, 4), Merge, "vmaxv vminv vmaxav vminav"),
    (Vector(Float, 1), Compare, "vcmp vpt"),
    (Vector(Float, 1), Unary, "vmaxnm vminnm"),
    (Vector(Float, 1), Merge, "vmaxnma vminnma vmaxnmv vminnmv vmaxnmav vminnmav"),
    (Vector(Float, 2), Unary, "vmul vmulh vrmulh vqdmulh vqrdmulh vmullb vmullt vqdmullb vqdmullt"),
    (Vector(Float, 2), Unary, "vcvt vcvta vcvtm vcvtn vcvtp vcvtb vcvtt"),
    (Vector(Float, 2), Unary, "vrinta vrintm vrintn vrintp vrintx vrintz vaddv vmlav vmladav"),
    (Vector(Float, 2), Merge, "vfma vfms vfmas vmla vmlas vqdmlah vqrdmlah vqdmlash vqrdmlash"),
    (Vector(Float, 2), Merge, "vaddva vmlava vmladava"),
    (Vector(Float, 2), Pair, "vaddlv vmlalv vmlaldav vrmlalvh vrmlaldavh"),
    (Vector(Float, 2), AccumulatePair, "vaddlva vmlalva vmlaldava vrmlalvha vrmlaldavha"),
];

const CONDITIONS: &str = "eq ne cs cc hs lo mi pl vs vc hi ls ge lt gt le";

pub struct Mnemonic {
    /// Without a condition, a predicate or `s`.
    pub stem: &'static str,
    pub kind: Kind,
    pub roles: Roles,
    pub is_conditional: bool,
    pub sets_flags: bool,
}

/// `name` has no type or width. `is_vector` tells Helium's `vmovlt` from a conditional `vmov`.
pub fn look_up(name: &str, is_vector: bool) -> Option<Mnemonic> {
    let find = |name: &str, is_conditional, sets_flags| {
        let table = if is_vector { VECTOR } else { SCALAR };
        table.iter().find_map(|&(kind, roles, stems)| {
            let stem = stems.split(' ').find(|&stem| stem == name)?;
            Some(Mnemonic { stem, kind, roles, is_conditional, sets_flags })
        })
    };
    let opens_block = |stem: &&str| {
        name.strip_prefix(*stem).is_some_and(|rest| rest.chars().all(|arm| "te".contains(arm)))
    };
    let name = ["it", "vpst", "vpt"].into_iter().find(opens_block).unwrap_or(name);
    let unconditional = match is_vector || name.starts_with("vctp") {
        true => name.strip_suffix(['t', 'e']),
        false => CONDITIONS.split(' ').find_map(|condition| name.strip_suffix(condition)),
    };
    find(name, false, false)
        .or_else(|| find(unconditional?, true, false))
        .or_else(|| find(name.strip_suffix('s')?, false, true))
        .or_else(|| find(unconditional?.strip_suffix('s')?, true, true))
}
