"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.floored_kt
# The worst-case regret of floored_kt is the same on density matrices as on classical data.
# dyads, n=2, T=4
# x is in sequence(unit_vector(n), T)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'x': [[mpf("1"), mpf("0")], [mpf("1")/mp.sqrt(mpf("5")), mpf("2")/mp.sqrt(mpf("5"))], [-mpf("1"), mpf("0")], [mpf("0"), mpf("1")]],
    }
    t0 = inputs['x'][0][0].real
    t1 = t0 * t0
    t2 = mpf(0)
    t3 = eigensystem(2, [t2, t2, t2])
    t4 = t3[2]
    t5 = t3[0]
    t6 = mpf(64)
    t7 = noise()
    t8 = t6 * t7
    t9 = abs(t5)
    t10 = mpf(4294967296)
    t11 = t9 if t9 < t10 else t10 if t10 <= t9 else mp.nan
    t12 = t8 * t11
    t13 = total(t5, t12)
    t14 = floor(t13)
    t15 = mpf(1) / 2
    t16 = total(t14, t15)
    t17 = t3[1]
    t18 = abs(t17)
    t19 = t10 if t10 < t18 else t18 if t18 <= t10 else mp.nan
    t20 = t8 * t19
    t21 = total(t17, t20)
    t22 = floor(t21)
    t23 = total(t15, t22)
    t24 = total(t16, t23)
    t25 = t16 / t24 if t24 else mp.nan
    t26 = equal(t2, t25)
    t27 = total(t25, t26)
    t28 = mp.log(t27) if t27 >= 0 else mp.nan
    t29 = t4 * t28
    t30 = t3[3]
    t31 = t23 / t24 if t24 else mp.nan
    t32 = equal(t2, t31)
    t33 = total(t31, t32)
    t34 = mp.log(t33) if t33 >= 0 else mp.nan
    t35 = t30 * t34
    t36 = total(t4 * t29, t30 * t35)
    t37 = inputs['x'][0][1].real
    t38 = t0 * t37
    t39 = t3[4]
    t40 = t3[5]
    t41 = total(t29 * t39, t35 * t40)
    t42 = total(t1 * t36, t38 * t41)
    t43 = t37 * t37
    t44 = t28 * t39
    t45 = t34 * t40
    t46 = total(t39 * t44, t40 * t45)
    t47 = total(t38 * t41, t43 * t46)
    t48 = total(t42, t47)
    t49 = -t48
    t50 = abs(t1)
    t51 = abs(t43)
    t52 = total(t50, t51)
    t53 = t8 * t52
    t54 = t4 * t26
    t55 = t30 * t32
    t56 = total(t4 * t54, t30 * t55)
    t57 = total(t39 * t54, t40 * t55)
    t58 = total(t1 * t56, t38 * t57)
    t59 = t26 * t39
    t60 = t32 * t40
    t61 = total(t39 * t59, t40 * t60)
    t62 = total(t38 * t57, t43 * t61)
    t63 = total(t58, t62)
    t64 = abs(t63)
    t65 = less(t53, t64)
    t66 = mpf("inf")
    t67 = t63 * t66
    t68 = t67 if t65 == 1 else t2 if t65 == 0 else mp.nan
    t69 = total(t49, t68)
    t70 = inputs['x'][1][0].real
    t71 = t70 * t70
    t72 = eigensystem(2, [t1, t38, t43])
    t73 = t72[2]
    t74 = t72[0]
    t75 = abs(t74)
    t76 = t10 if t10 < t75 else t75 if t75 <= t10 else mp.nan
    t77 = t8 * t76
    t78 = total(t74, t77)
    t79 = floor(t78)
    t80 = total(t15, t79)
    t81 = t72[1]
    t82 = abs(t81)
    t83 = t10 if t10 < t82 else t82 if t82 <= t10 else mp.nan
    t84 = t8 * t83
    t85 = total(t81, t84)
    t86 = floor(t85)
    t87 = total(t15, t86)
    t88 = total(t80, t87)
    t89 = t80 / t88 if t88 else mp.nan
    t90 = equal(t2, t89)
    t91 = total(t89, t90)
    t92 = mp.log(t91) if t91 >= 0 else mp.nan
    t93 = t73 * t92
    t94 = t72[3]
    t95 = t87 / t88 if t88 else mp.nan
    t96 = equal(t2, t95)
    t97 = total(t95, t96)
    t98 = mp.log(t97) if t97 >= 0 else mp.nan
    t99 = t94 * t98
    t100 = total(t73 * t93, t94 * t99)
    t101 = inputs['x'][1][1].real
    t102 = t70 * t101
    t103 = t72[4]
    t104 = t72[5]
    t105 = total(t93 * t103, t99 * t104)
    t106 = total(t71 * t100, t102 * t105)
    t107 = t101 * t101
    t108 = t92 * t103
    t109 = t98 * t104
    t110 = total(t103 * t108, t104 * t109)
    t111 = total(t102 * t105, t107 * t110)
    t112 = total(t106, t111)
    t113 = -t112
    t114 = abs(t71)
    t115 = abs(t107)
    t116 = total(t114, t115)
    t117 = t8 * t116
    t118 = t73 * t90
    t119 = t94 * t96
    t120 = total(t73 * t118, t94 * t119)
    t121 = total(t103 * t118, t104 * t119)
    t122 = total(t71 * t120, t102 * t121)
    t123 = t90 * t103
    t124 = t96 * t104
    t125 = total(t103 * t123, t104 * t124)
    t126 = total(t102 * t121, t107 * t125)
    t127 = total(t122, t126)
    t128 = abs(t127)
    t129 = less(t117, t128)
    t130 = t66 * t127
    t131 = t130 if t129 == 1 else t2 if t129 == 0 else mp.nan
    t132 = total(t113, t131)
    t133 = total(t69, t132)
    t134 = inputs['x'][2][0].real
    t135 = t134 * t134
    t136 = total(t1, t71)
    t137 = total(t38, t102)
    t138 = total(t43, t107)
    t139 = eigensystem(2, [t136, t137, t138])
    t140 = t139[2]
    t141 = t139[0]
    t142 = abs(t141)
    t143 = t10 if t10 < t142 else t142 if t142 <= t10 else mp.nan
    t144 = t8 * t143
    t145 = total(t141, t144)
    t146 = floor(t145)
    t147 = total(t15, t146)
    t148 = t139[1]
    t149 = abs(t148)
    t150 = t10 if t10 < t149 else t149 if t149 <= t10 else mp.nan
    t151 = t8 * t150
    t152 = total(t148, t151)
    t153 = floor(t152)
    t154 = total(t15, t153)
    t155 = total(t147, t154)
    t156 = t147 / t155 if t155 else mp.nan
    t157 = equal(t2, t156)
    t158 = total(t156, t157)
    t159 = mp.log(t158) if t158 >= 0 else mp.nan
    t160 = t140 * t159
    t161 = t139[3]
    t162 = t154 / t155 if t155 else mp.nan
    t163 = equal(t2, t162)
    t164 = total(t162, t163)
    t165 = mp.log(t164) if t164 >= 0 else mp.nan
    t166 = t161 * t165
    t167 = total(t140 * t160, t161 * t166)
    t168 = inputs['x'][2][1].real
    t169 = t134 * t168
    t170 = t139[4]
    t171 = t139[5]
    t172 = total(t160 * t170, t166 * t171)
    t173 = total(t135 * t167, t169 * t172)
    t174 = t168 * t168
    t175 = t159 * t170
    t176 = t165 * t171
    t177 = total(t170 * t175, t171 * t176)
    t178 = total(t169 * t172, t174 * t177)
    t179 = total(t173, t178)
    t180 = -t179
    t181 = abs(t135)
    t182 = abs(t174)
    t183 = total(t181, t182)
    t184 = t8 * t183
    t185 = t140 * t157
    t186 = t161 * t163
    t187 = total(t140 * t185, t161 * t186)
    t188 = total(t170 * t185, t171 * t186)
    t189 = total(t135 * t187, t169 * t188)
    t190 = t157 * t170
    t191 = t163 * t171
    t192 = total(t170 * t190, t171 * t191)
    t193 = total(t169 * t188, t174 * t192)
    t194 = total(t189, t193)
    t195 = abs(t194)
    t196 = less(t184, t195)
    t197 = t66 * t194
    t198 = t197 if t196 == 1 else t2 if t196 == 0 else mp.nan
    t199 = total(t180, t198)
    t200 = total(t133, t199)
    t201 = inputs['x'][3][0].real
    t202 = t201 * t201
    t203 = total(t135, t136)
    t204 = total(t137, t169)
    t205 = total(t138, t174)
    t206 = eigensystem(2, [t203, t204, t205])
    t207 = t206[2]
    t208 = t206[0]
    t209 = abs(t208)
    t210 = t10 if t10 < t209 else t209 if t209 <= t10 else mp.nan
    t211 = t8 * t210
    t212 = total(t208, t211)
    t213 = floor(t212)
    t214 = total(t15, t213)
    t215 = t206[1]
    t216 = abs(t215)
    t217 = t10 if t10 < t216 else t216 if t216 <= t10 else mp.nan
    t218 = t8 * t217
    t219 = total(t215, t218)
    t220 = floor(t219)
    t221 = total(t15, t220)
    t222 = total(t214, t221)
    t223 = t214 / t222 if t222 else mp.nan
    t224 = equal(t2, t223)
    t225 = total(t223, t224)
    t226 = mp.log(t225) if t225 >= 0 else mp.nan
    t227 = t207 * t226
    t228 = t206[3]
    t229 = t221 / t222 if t222 else mp.nan
    t230 = equal(t2, t229)
    t231 = total(t229, t230)
    t232 = mp.log(t231) if t231 >= 0 else mp.nan
    t233 = t228 * t232
    t234 = total(t207 * t227, t228 * t233)
    t235 = inputs['x'][3][1].real
    t236 = t201 * t235
    t237 = t206[4]
    t238 = t206[5]
    t239 = total(t227 * t237, t233 * t238)
    t240 = total(t202 * t234, t236 * t239)
    t241 = t235 * t235
    t242 = t226 * t237
    t243 = t232 * t238
    t244 = total(t237 * t242, t238 * t243)
    t245 = total(t236 * t239, t241 * t244)
    t246 = total(t240, t245)
    t247 = -t246
    t248 = abs(t202)
    t249 = abs(t241)
    t250 = total(t248, t249)
    t251 = t8 * t250
    t252 = t207 * t224
    t253 = t228 * t230
    t254 = total(t207 * t252, t228 * t253)
    t255 = total(t237 * t252, t238 * t253)
    t256 = total(t202 * t254, t236 * t255)
    t257 = t224 * t237
    t258 = t230 * t238
    t259 = total(t237 * t257, t238 * t258)
    t260 = total(t236 * t255, t241 * t259)
    t261 = total(t256, t260)
    t262 = abs(t261)
    t263 = less(t251, t262)
    t264 = t66 * t261
    t265 = t264 if t263 == 1 else t2 if t263 == 0 else mp.nan
    t266 = total(t247, t265)
    t267 = total(t200, t266)
    t268 = total(t202, t203)
    t269 = total(t204, t236)
    t270 = total(t205, t241)
    t271 = eigensystem(2, [t268, t269, t270])
    t272 = t271[0]
    t273 = t272 * mp.log(t272) if t272 > 0 else t272 if t272 == 0 else mp.nan
    t274 = t271[1]
    t275 = t274 * mp.log(t274) if t274 > 0 else t274 if t274 == 0 else mp.nan
    t276 = total(t273, t275)
    t277 = -t276
    t278 = mpf(4)
    t279 = t278 * mp.log(t278) if t278 > 0 else t278 if t278 == 0 else mp.nan
    t280 = total(t277, t279)
    t281 = total(t267, -t280)
    t282 = mp.log(t15) if t15 >= 0 else mp.nan
    t283 = total(t2, -t282)
    t284 = mpf(3) / 4
    t285 = mp.log(t284) if t284 >= 0 else mp.nan
    t286 = total(t283, -t285)
    t287 = mpf(5) / 6
    t288 = mp.log(t287) if t287 >= 0 else mp.nan
    t289 = total(t286, -t288)
    t290 = mpf(7) / 8
    t291 = mp.log(t290) if t290 >= 0 else mp.nan
    t292 = total(t289, -t291)
    t293 = t2 * mp.log(t2) if t2 > 0 else t2 if t2 == 0 else mp.nan
    t294 = total(t279, t293)
    t295 = -t294
    t296 = total(t279, t295)
    t297 = total(t292, -t296)
    t298 = mpf(1) / 8
    t299 = mp.log(t298) if t298 >= 0 else mp.nan
    t300 = total(t289, -t299)
    t301 = mpf(1) / 6
    t302 = mp.log(t301) if t301 >= 0 else mp.nan
    t303 = total(t286, -t302)
    t304 = mpf(1) / 4
    t305 = mp.log(t304) if t304 >= 0 else mp.nan
    t306 = total(t283, -t305)
    t307 = total(t306, -t282)
    t308 = t303 if t303 > t307 else t307 if t307 >= t303 else mp.nan
    t309 = mpf(5) / 8
    t310 = mp.log(t309) if t309 >= 0 else mp.nan
    t311 = total(t308, -t310)
    t312 = t300 if t300 > t311 else t311 if t311 >= t300 else mp.nan
    t313 = mpf(3)
    t314 = t313 * mp.log(t313) if t313 > 0 else t313 if t313 == 0 else mp.nan
    t315 = mpf(1)
    t316 = t315 * mp.log(t315) if t315 > 0 else t315 if t315 == 0 else mp.nan
    t317 = total(t314, t316)
    t318 = -t317
    t319 = total(t279, t318)
    t320 = total(t312, -t319)
    t321 = t297 if t297 > t320 else t320 if t320 >= t297 else mp.nan
    t322 = mpf(3) / 8
    t323 = mp.log(t322) if t322 >= 0 else mp.nan
    t324 = total(t308, -t323)
    t325 = mpf(2)
    t326 = t325 * mp.log(t325) if t325 > 0 else t325 if t325 == 0 else mp.nan
    t327 = total(t326, t326)
    t328 = -t327
    t329 = total(t279, t328)
    t330 = total(t324, -t329)
    t331 = t321 if t321 > t330 else t330 if t330 >= t321 else mp.nan
    t332 = equal(t281, t331)
    t333 = total(t281, -t331)
    t334 = t2 if t332 == 1 else t333 if t332 == 0 else mp.nan
    return [(t281, t331, t334, t315)][k]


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
    for digits in [125, 250, 500, 1000, 2000]:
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
