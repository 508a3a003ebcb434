"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.conjecture1
# The worst-case regret of lsm is the same on density matrices as on classical data.
# dyads, n=2, T=4
# x is in sequence(unit_vector(n), T)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'x': [[mpf("10")/mp.sqrt(mpf("181")), mpf("9")/mp.sqrt(mpf("181"))], [mpf("10")/mp.sqrt(mpf("221")), -mpf("11")/mp.sqrt(mpf("221"))], [mpf("0"), -mpf("1")], [mpf("0"), mpf("1")]],
    }
    t0 = inputs['x'][0][0].real
    t1 = t0 * t0
    t2 = mpf(0)
    t3 = eigensystem(2, [t2, t2, t2])
    t4 = t3[2]
    t5 = t3[0]
    t6 = mpf(1)
    t7 = total(t5, t6)
    t8 = t7 * mp.log(t7) if t7 > 0 else t7 if t7 == 0 else mp.nan
    t9 = t5 * mp.log(t5) if t5 > 0 else t5 if t5 == 0 else mp.nan
    t10 = total(t8, -t9)
    t11 = mp.exp(capped(t10))
    t12 = t3[1]
    t13 = total(t6, t12)
    t14 = t13 * mp.log(t13) if t13 > 0 else t13 if t13 == 0 else mp.nan
    t15 = t12 * mp.log(t12) if t12 > 0 else t12 if t12 == 0 else mp.nan
    t16 = total(t14, -t15)
    t17 = mp.exp(capped(t16))
    t18 = total(t11, t17)
    t19 = t11 / t18 if t18 else mp.nan
    t20 = equal(t2, t19)
    t21 = total(t19, t20)
    t22 = mp.log(t21) if t21 >= 0 else mp.nan
    t23 = t4 * t22
    t24 = t3[3]
    t25 = t17 / t18 if t18 else mp.nan
    t26 = equal(t2, t25)
    t27 = total(t25, t26)
    t28 = mp.log(t27) if t27 >= 0 else mp.nan
    t29 = t24 * t28
    t30 = total(t4 * t23, t24 * t29)
    t31 = inputs['x'][0][1].real
    t32 = t0 * t31
    t33 = t3[4]
    t34 = t3[5]
    t35 = total(t23 * t33, t29 * t34)
    t36 = total(t1 * t30, t32 * t35)
    t37 = t31 * t31
    t38 = t22 * t33
    t39 = t28 * t34
    t40 = total(t33 * t38, t34 * t39)
    t41 = total(t32 * t35, t37 * t40)
    t42 = total(t36, t41)
    t43 = -t42
    t44 = mpf(64)
    t45 = noise()
    t46 = t44 * t45
    t47 = abs(t1)
    t48 = abs(t37)
    t49 = total(t47, t48)
    t50 = t46 * t49
    t51 = t4 * t20
    t52 = t24 * t26
    t53 = total(t4 * t51, t24 * t52)
    t54 = total(t33 * t51, t34 * t52)
    t55 = total(t1 * t53, t32 * t54)
    t56 = t20 * t33
    t57 = t26 * t34
    t58 = total(t33 * t56, t34 * t57)
    t59 = total(t32 * t54, t37 * t58)
    t60 = total(t55, t59)
    t61 = abs(t60)
    t62 = less(t50, t61)
    t63 = mpf("inf")
    t64 = t60 * t63
    t65 = t64 if t62 == 1 else t2 if t62 == 0 else mp.nan
    t66 = total(t43, t65)
    t67 = inputs['x'][1][0].real
    t68 = t67 * t67
    t69 = eigensystem(2, [t1, t32, t37])
    t70 = t69[2]
    t71 = t69[0]
    t72 = total(t6, t71)
    t73 = t72 * mp.log(t72) if t72 > 0 else t72 if t72 == 0 else mp.nan
    t74 = t71 * mp.log(t71) if t71 > 0 else t71 if t71 == 0 else mp.nan
    t75 = total(t73, -t74)
    t76 = mp.exp(capped(t75))
    t77 = t69[1]
    t78 = total(t6, t77)
    t79 = t78 * mp.log(t78) if t78 > 0 else t78 if t78 == 0 else mp.nan
    t80 = t77 * mp.log(t77) if t77 > 0 else t77 if t77 == 0 else mp.nan
    t81 = total(t79, -t80)
    t82 = mp.exp(capped(t81))
    t83 = total(t76, t82)
    t84 = t76 / t83 if t83 else mp.nan
    t85 = equal(t2, t84)
    t86 = total(t84, t85)
    t87 = mp.log(t86) if t86 >= 0 else mp.nan
    t88 = t70 * t87
    t89 = t69[3]
    t90 = t82 / t83 if t83 else mp.nan
    t91 = equal(t2, t90)
    t92 = total(t90, t91)
    t93 = mp.log(t92) if t92 >= 0 else mp.nan
    t94 = t89 * t93
    t95 = total(t70 * t88, t89 * t94)
    t96 = inputs['x'][1][1].real
    t97 = t67 * t96
    t98 = t69[4]
    t99 = t69[5]
    t100 = total(t88 * t98, t94 * t99)
    t101 = total(t68 * t95, t97 * t100)
    t102 = t96 * t96
    t103 = t87 * t98
    t104 = t93 * t99
    t105 = total(t98 * t103, t99 * t104)
    t106 = total(t97 * t100, t102 * t105)
    t107 = total(t101, t106)
    t108 = -t107
    t109 = abs(t68)
    t110 = abs(t102)
    t111 = total(t109, t110)
    t112 = t46 * t111
    t113 = t70 * t85
    t114 = t89 * t91
    t115 = total(t70 * t113, t89 * t114)
    t116 = total(t98 * t113, t99 * t114)
    t117 = total(t68 * t115, t97 * t116)
    t118 = t85 * t98
    t119 = t91 * t99
    t120 = total(t98 * t118, t99 * t119)
    t121 = total(t97 * t116, t102 * t120)
    t122 = total(t117, t121)
    t123 = abs(t122)
    t124 = less(t112, t123)
    t125 = t63 * t122
    t126 = t125 if t124 == 1 else t2 if t124 == 0 else mp.nan
    t127 = total(t108, t126)
    t128 = total(t66, t127)
    t129 = inputs['x'][2][0].real
    t130 = t129 * t129
    t131 = total(t1, t68)
    t132 = total(t32, t97)
    t133 = total(t37, t102)
    t134 = eigensystem(2, [t131, t132, t133])
    t135 = t134[2]
    t136 = t134[0]
    t137 = total(t6, t136)
    t138 = t137 * mp.log(t137) if t137 > 0 else t137 if t137 == 0 else mp.nan
    t139 = t136 * mp.log(t136) if t136 > 0 else t136 if t136 == 0 else mp.nan
    t140 = total(t138, -t139)
    t141 = mp.exp(capped(t140))
    t142 = t134[1]
    t143 = total(t6, t142)
    t144 = t143 * mp.log(t143) if t143 > 0 else t143 if t143 == 0 else mp.nan
    t145 = t142 * mp.log(t142) if t142 > 0 else t142 if t142 == 0 else mp.nan
    t146 = total(t144, -t145)
    t147 = mp.exp(capped(t146))
    t148 = total(t141, t147)
    t149 = t141 / t148 if t148 else mp.nan
    t150 = equal(t2, t149)
    t151 = total(t149, t150)
    t152 = mp.log(t151) if t151 >= 0 else mp.nan
    t153 = t135 * t152
    t154 = t134[3]
    t155 = t147 / t148 if t148 else mp.nan
    t156 = equal(t2, t155)
    t157 = total(t155, t156)
    t158 = mp.log(t157) if t157 >= 0 else mp.nan
    t159 = t154 * t158
    t160 = total(t135 * t153, t154 * t159)
    t161 = inputs['x'][2][1].real
    t162 = t129 * t161
    t163 = t134[4]
    t164 = t134[5]
    t165 = total(t153 * t163, t159 * t164)
    t166 = total(t130 * t160, t162 * t165)
    t167 = t161 * t161
    t168 = t152 * t163
    t169 = t158 * t164
    t170 = total(t163 * t168, t164 * t169)
    t171 = total(t162 * t165, t167 * t170)
    t172 = total(t166, t171)
    t173 = -t172
    t174 = abs(t130)
    t175 = abs(t167)
    t176 = total(t174, t175)
    t177 = t46 * t176
    t178 = t135 * t150
    t179 = t154 * t156
    t180 = total(t135 * t178, t154 * t179)
    t181 = total(t163 * t178, t164 * t179)
    t182 = total(t130 * t180, t162 * t181)
    t183 = t150 * t163
    t184 = t156 * t164
    t185 = total(t163 * t183, t164 * t184)
    t186 = total(t162 * t181, t167 * t185)
    t187 = total(t182, t186)
    t188 = abs(t187)
    t189 = less(t177, t188)
    t190 = t63 * t187
    t191 = t190 if t189 == 1 else t2 if t189 == 0 else mp.nan
    t192 = total(t173, t191)
    t193 = total(t128, t192)
    t194 = inputs['x'][3][0].real
    t195 = t194 * t194
    t196 = total(t130, t131)
    t197 = total(t132, t162)
    t198 = total(t133, t167)
    t199 = eigensystem(2, [t196, t197, t198])
    t200 = t199[2]
    t201 = t199[0]
    t202 = total(t6, t201)
    t203 = t202 * mp.log(t202) if t202 > 0 else t202 if t202 == 0 else mp.nan
    t204 = t201 * mp.log(t201) if t201 > 0 else t201 if t201 == 0 else mp.nan
    t205 = total(t203, -t204)
    t206 = mp.exp(capped(t205))
    t207 = t199[1]
    t208 = total(t6, t207)
    t209 = t208 * mp.log(t208) if t208 > 0 else t208 if t208 == 0 else mp.nan
    t210 = t207 * mp.log(t207) if t207 > 0 else t207 if t207 == 0 else mp.nan
    t211 = total(t209, -t210)
    t212 = mp.exp(capped(t211))
    t213 = total(t206, t212)
    t214 = t206 / t213 if t213 else mp.nan
    t215 = equal(t2, t214)
    t216 = total(t214, t215)
    t217 = mp.log(t216) if t216 >= 0 else mp.nan
    t218 = t200 * t217
    t219 = t199[3]
    t220 = t212 / t213 if t213 else mp.nan
    t221 = equal(t2, t220)
    t222 = total(t220, t221)
    t223 = mp.log(t222) if t222 >= 0 else mp.nan
    t224 = t219 * t223
    t225 = total(t200 * t218, t219 * t224)
    t226 = inputs['x'][3][1].real
    t227 = t194 * t226
    t228 = t199[4]
    t229 = t199[5]
    t230 = total(t218 * t228, t224 * t229)
    t231 = total(t195 * t225, t227 * t230)
    t232 = t226 * t226
    t233 = t217 * t228
    t234 = t223 * t229
    t235 = total(t228 * t233, t229 * t234)
    t236 = total(t227 * t230, t232 * t235)
    t237 = total(t231, t236)
    t238 = -t237
    t239 = abs(t195)
    t240 = abs(t232)
    t241 = total(t239, t240)
    t242 = t46 * t241
    t243 = t200 * t215
    t244 = t219 * t221
    t245 = total(t200 * t243, t219 * t244)
    t246 = total(t228 * t243, t229 * t244)
    t247 = total(t195 * t245, t227 * t246)
    t248 = t215 * t228
    t249 = t221 * t229
    t250 = total(t228 * t248, t229 * t249)
    t251 = total(t227 * t246, t232 * t250)
    t252 = total(t247, t251)
    t253 = abs(t252)
    t254 = less(t242, t253)
    t255 = t63 * t252
    t256 = t255 if t254 == 1 else t2 if t254 == 0 else mp.nan
    t257 = total(t238, t256)
    t258 = total(t193, t257)
    t259 = total(t195, t196)
    t260 = total(t197, t227)
    t261 = total(t198, t232)
    t262 = eigensystem(2, [t259, t260, t261])
    t263 = t262[0]
    t264 = t263 * mp.log(t263) if t263 > 0 else t263 if t263 == 0 else mp.nan
    t265 = t262[1]
    t266 = t265 * mp.log(t265) if t265 > 0 else t265 if t265 == 0 else mp.nan
    t267 = total(t264, t266)
    t268 = -t267
    t269 = mpf(4)
    t270 = t269 * mp.log(t269) if t269 > 0 else t269 if t269 == 0 else mp.nan
    t271 = total(t268, t270)
    t272 = total(t258, -t271)
    t273 = t6 * mp.log(t6) if t6 > 0 else t6 if t6 == 0 else mp.nan
    t274 = t2 * mp.log(t2) if t2 > 0 else t2 if t2 == 0 else mp.nan
    t275 = total(t273, -t274)
    t276 = mp.exp(capped(t275))
    t277 = total(t276, t276)
    t278 = t276 / t277 if t277 else mp.nan
    t279 = mp.log(t278) if t278 >= 0 else mp.nan
    t280 = total(t2, -t279)
    t281 = mpf(2)
    t282 = t281 * mp.log(t281) if t281 > 0 else t281 if t281 == 0 else mp.nan
    t283 = total(t282, -t273)
    t284 = mp.exp(capped(t283))
    t285 = total(t276, t284)
    t286 = t284 / t285 if t285 else mp.nan
    t287 = mp.log(t286) if t286 >= 0 else mp.nan
    t288 = total(t280, -t287)
    t289 = mpf(3)
    t290 = t289 * mp.log(t289) if t289 > 0 else t289 if t289 == 0 else mp.nan
    t291 = total(t290, -t282)
    t292 = mp.exp(capped(t291))
    t293 = total(t276, t292)
    t294 = t292 / t293 if t293 else mp.nan
    t295 = mp.log(t294) if t294 >= 0 else mp.nan
    t296 = total(t288, -t295)
    t297 = total(t270, -t290)
    t298 = mp.exp(capped(t297))
    t299 = total(t276, t298)
    t300 = t298 / t299 if t299 else mp.nan
    t301 = mp.log(t300) if t300 >= 0 else mp.nan
    t302 = total(t296, -t301)
    t303 = total(t270, t274)
    t304 = -t303
    t305 = total(t270, t304)
    t306 = total(t302, -t305)
    t307 = t276 / t299 if t299 else mp.nan
    t308 = mp.log(t307) if t307 >= 0 else mp.nan
    t309 = total(t296, -t308)
    t310 = t276 / t293 if t293 else mp.nan
    t311 = mp.log(t310) if t310 >= 0 else mp.nan
    t312 = total(t288, -t311)
    t313 = t276 / t285 if t285 else mp.nan
    t314 = mp.log(t313) if t313 >= 0 else mp.nan
    t315 = total(t280, -t314)
    t316 = total(t284, t284)
    t317 = t284 / t316 if t316 else mp.nan
    t318 = mp.log(t317) if t317 >= 0 else mp.nan
    t319 = total(t315, -t318)
    t320 = t312 if t312 > t319 else t319 if t319 >= t312 else mp.nan
    t321 = total(t284, t292)
    t322 = t292 / t321 if t321 else mp.nan
    t323 = mp.log(t322) if t322 >= 0 else mp.nan
    t324 = total(t320, -t323)
    t325 = t309 if t309 > t324 else t324 if t324 >= t309 else mp.nan
    t326 = total(t273, t290)
    t327 = -t326
    t328 = total(t270, t327)
    t329 = total(t325, -t328)
    t330 = t306 if t306 > t329 else t329 if t329 >= t306 else mp.nan
    t331 = t284 / t321 if t321 else mp.nan
    t332 = mp.log(t331) if t331 >= 0 else mp.nan
    t333 = total(t320, -t332)
    t334 = total(t282, t282)
    t335 = -t334
    t336 = total(t270, t335)
    t337 = total(t333, -t336)
    t338 = t330 if t330 > t337 else t337 if t337 >= t330 else mp.nan
    t339 = equal(t272, t338)
    t340 = total(t272, -t338)
    t341 = t2 if t339 == 1 else t340 if t339 == 0 else mp.nan
    return [(t272, t338, t341, t6)][k]


def noise():
    """A relative difference below this is rounding."""
    return mpf(10) ** (20 - mp.dps)


def total(*terms):
    result = mp.fsum(terms)
    return mpf(0) if mp.isfinite(result) and abs(result) <= noise() * max(map(abs, terms)) else result


def capped(x):
    """mpmath cannot take the exponential or the sine of a vast number."""
    return x * mp.inf if abs(x) > mpf(2) ** 1100 else x


def floor(x):
    return mp.nint(x) if mp.isfinite(x) and equal(x, mp.nint(x)) else mp.floor(x)


def less(x, y):
    if mp.isfinite(x - y) and abs(x - y) <= noise() * abs(x):
        return mpf(0)
    return mpf(1) if x < y else mpf(0) if y <= x else mp.nan


def equal(x, y):
    return 1 - less(x, y) - less(y, x)


def eigensystem(n, entries):
    """From a Hermitian matrix's upper triangle, real parts first, to its eigenvalues and then its eigenvectors."""
    if not all(map(mp.isfinite, entries)):
        return [mp.nan] * (n + 2 * n * n)
    upper = [(row, column) for row in range(n) for column in range(row, n)]
    A = mp.matrix(n, n)
    for (row, column), entry in zip(upper, entries):
        A[row, column] = A[column, row] = entry
    for (row, column), entry in zip([(row, column) for row, column in upper if row < column], entries[len(upper) :]):
        A[row, column] += mp.j * entry
        A[column, row] -= mp.j * entry
    values, vectors = mp.eigh(A)
    values = [x if abs(x) > noise() * max(map(abs, values)) else mpf(0) for x in values]
    return values + [z.real for z in vectors] + [z.imag for z in vectors]


def recheck(k, place, relation, is_tie):
    """mpmath gives no error bounds, so the violation, or the tie, has to come out the same at two precisions."""
    earlier = None
    for digits in [130, 260, 520, 1040, 2080]:
        with mp.workdps(digits):
            lhs, rhs, gap, meets_hypotheses = sides(k)
            if is_tie and mp.isfinite(gap) and abs(gap) <= noise() * (abs(lhs) + abs(rhs) if lhs and rhs else 1):
                gap = mpf(0)
        is_violation = meets_hypotheses == 1 and (gap == 0 if is_tie else gap > 0)
        is_confirmed = is_violation and earlier is not None and (gap == earlier or abs(gap / earlier - 1) < 1e-10)
        if is_confirmed:
            break
        earlier = gap if is_violation else None

    print("left side: ", mp.nstr(lhs, 21))
    print("right side:", mp.nstr(rhs, 21))
    print("violation: ", mp.nstr(gap, 20))
    if not is_confirmed:
        raise SystemExit("This is no counterexample.")
    if is_tie:
        print(f"The two sides agree at {digits} digits.")
    print(f"The claim{place}, left {relation} right, fails here.")


recheck(0, '', '<=', False)
