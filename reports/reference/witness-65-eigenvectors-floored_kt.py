"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.floored_kt
# The worst-case regret of floored_kt is the same on density matrices as on classical data.
# dyads, n=2, T=4
# x is in sequence(unit_vector(n), T)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 125
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'x': [[mpf("1"), mpf("0")], [mpf("1")/sqrt(mpf("5")), mpf("2")/sqrt(mpf("5"))], [-mpf("1"), mpf("0")], [mpf("0"), mpf("1")]],
}


def less(x, y):
    if isfinite(x - y) and abs(x - y) <= NOISE * abs(x):
        return mpf(0)
    return mpf(1) if x < y else mpf(0) if y <= x else nan


def select(condition, if_true, if_false):
    return if_true if condition == 1 else if_false if condition == 0 else nan


def eigensystem(n, entries):
    """From a Hermitian matrix's upper triangle, real parts first, to its eigenvalues and then its eigenvectors."""
    if not all(map(isfinite, entries)):
        return [nan] * (n + 2 * n * n)
    upper = [(row, column) for row in range(n) for column in range(row, n)]
    A = matrix(n, n)
    for (row, column), entry in zip(upper, entries):
        A[row, column] = A[column, row] = entry
    for (row, column), entry in zip([(row, column) for row, column in upper if row < column], entries[len(upper) :]):
        A[row, column] += j * entry
        A[column, row] -= j * entry
    values, vectors = eigh(A)
    values = [x if abs(x) > NOISE * max(map(abs, values)) else mpf(0) for x in values]
    return values + [z.real for z in vectors] + [z.imag for z in vectors]


t0 = inputs['x'][0][0].real
t1 = t0 * t0
t2 = mpf(0)
t3 = eigensystem(2, [t2, t2, t2])
t4 = t3[2]
t5 = t3[0]
t6 = mpf(64)
t7 = NOISE
t8 = t6 * t7
t9 = abs(t5)
t10 = mpf(4294967296)
t11 = select(less(t9, t10), t9, t10)
t12 = t8 * t11
t13 = t5 + t12
t14 = floor(t13)
t15 = mpf(1) / 2
t16 = t14 + t15
t17 = t3[1]
t18 = abs(t17)
t19 = select(less(t10, t18), t10, t18)
t20 = t8 * t19
t21 = t17 + t20
t22 = floor(t21)
t23 = t15 + t22
t24 = t16 + t23
t25 = t16 / t24 if t24 else nan
t26 = 1 - less(t2, t25) - less(t25, t2)
t27 = t25 + t26
t28 = log(t27) if t27 >= 0 else nan
t29 = t4 * t28
t30 = t3[3]
t31 = t23 / t24 if t24 else nan
t32 = 1 - less(t2, t31) - less(t31, t2)
t33 = t31 + t32
t34 = log(t33) if t33 >= 0 else nan
t35 = t30 * t34
t36 = sum([t4 * t29, t30 * t35])
t37 = inputs['x'][0][1].real
t38 = t0 * t37
t39 = t3[4]
t40 = t3[5]
t41 = sum([t29 * t39, t35 * t40])
t42 = sum([t1 * t36, t38 * t41])
t43 = t37 * t37
t44 = t28 * t39
t45 = t34 * t40
t46 = sum([t39 * t44, t40 * t45])
t47 = sum([t38 * t41, t43 * t46])
t48 = t42 + t47
t49 = -t48
t50 = abs(t1)
t51 = abs(t43)
t52 = t50 + t51
t53 = t8 * t52
t54 = t4 * t26
t55 = t30 * t32
t56 = sum([t4 * t54, t30 * t55])
t57 = sum([t39 * t54, t40 * t55])
t58 = sum([t1 * t56, t38 * t57])
t59 = t26 * t39
t60 = t32 * t40
t61 = sum([t39 * t59, t40 * t60])
t62 = sum([t38 * t57, t43 * t61])
t63 = t58 + t62
t64 = abs(t63)
t65 = less(t53, t64)
t66 = mpf(inf)
t67 = t63 * t66
t68 = select(t65, t67, t2)
t69 = t49 + t68
t70 = inputs['x'][1][0].real
t71 = t70 * t70
t72 = eigensystem(2, [t1, t38, t43])
t73 = t72[2]
t74 = t72[0]
t75 = abs(t74)
t76 = select(less(t10, t75), t10, t75)
t77 = t8 * t76
t78 = t74 + t77
t79 = floor(t78)
t80 = t15 + t79
t81 = t72[1]
t82 = abs(t81)
t83 = select(less(t10, t82), t10, t82)
t84 = t8 * t83
t85 = t81 + t84
t86 = floor(t85)
t87 = t15 + t86
t88 = t80 + t87
t89 = t80 / t88 if t88 else nan
t90 = 1 - less(t2, t89) - less(t89, t2)
t91 = t89 + t90
t92 = log(t91) if t91 >= 0 else nan
t93 = t73 * t92
t94 = t72[3]
t95 = t87 / t88 if t88 else nan
t96 = 1 - less(t2, t95) - less(t95, t2)
t97 = t95 + t96
t98 = log(t97) if t97 >= 0 else nan
t99 = t94 * t98
t100 = sum([t73 * t93, t94 * t99])
t101 = inputs['x'][1][1].real
t102 = t70 * t101
t103 = t72[4]
t104 = t72[5]
t105 = sum([t93 * t103, t99 * t104])
t106 = sum([t71 * t100, t102 * t105])
t107 = t101 * t101
t108 = t92 * t103
t109 = t98 * t104
t110 = sum([t103 * t108, t104 * t109])
t111 = sum([t102 * t105, t107 * t110])
t112 = t106 + t111
t113 = -t112
t114 = abs(t71)
t115 = abs(t107)
t116 = t114 + t115
t117 = t8 * t116
t118 = t73 * t90
t119 = t94 * t96
t120 = sum([t73 * t118, t94 * t119])
t121 = sum([t103 * t118, t104 * t119])
t122 = sum([t71 * t120, t102 * t121])
t123 = t90 * t103
t124 = t96 * t104
t125 = sum([t103 * t123, t104 * t124])
t126 = sum([t102 * t121, t107 * t125])
t127 = t122 + t126
t128 = abs(t127)
t129 = less(t117, t128)
t130 = t66 * t127
t131 = select(t129, t130, t2)
t132 = t113 + t131
t133 = t69 + t132
t134 = inputs['x'][2][0].real
t135 = t134 * t134
t136 = t1 + t71
t137 = t38 + t102
t138 = t43 + t107
t139 = eigensystem(2, [t136, t137, t138])
t140 = t139[2]
t141 = t139[0]
t142 = abs(t141)
t143 = select(less(t10, t142), t10, t142)
t144 = t8 * t143
t145 = t141 + t144
t146 = floor(t145)
t147 = t15 + t146
t148 = t139[1]
t149 = abs(t148)
t150 = select(less(t10, t149), t10, t149)
t151 = t8 * t150
t152 = t148 + t151
t153 = floor(t152)
t154 = t15 + t153
t155 = t147 + t154
t156 = t147 / t155 if t155 else nan
t157 = 1 - less(t2, t156) - less(t156, t2)
t158 = t156 + t157
t159 = log(t158) if t158 >= 0 else nan
t160 = t140 * t159
t161 = t139[3]
t162 = t154 / t155 if t155 else nan
t163 = 1 - less(t2, t162) - less(t162, t2)
t164 = t162 + t163
t165 = log(t164) if t164 >= 0 else nan
t166 = t161 * t165
t167 = sum([t140 * t160, t161 * t166])
t168 = inputs['x'][2][1].real
t169 = t134 * t168
t170 = t139[4]
t171 = t139[5]
t172 = sum([t160 * t170, t166 * t171])
t173 = sum([t135 * t167, t169 * t172])
t174 = t168 * t168
t175 = t159 * t170
t176 = t165 * t171
t177 = sum([t170 * t175, t171 * t176])
t178 = sum([t169 * t172, t174 * t177])
t179 = t173 + t178
t180 = -t179
t181 = abs(t135)
t182 = abs(t174)
t183 = t181 + t182
t184 = t8 * t183
t185 = t140 * t157
t186 = t161 * t163
t187 = sum([t140 * t185, t161 * t186])
t188 = sum([t170 * t185, t171 * t186])
t189 = sum([t135 * t187, t169 * t188])
t190 = t157 * t170
t191 = t163 * t171
t192 = sum([t170 * t190, t171 * t191])
t193 = sum([t169 * t188, t174 * t192])
t194 = t189 + t193
t195 = abs(t194)
t196 = less(t184, t195)
t197 = t66 * t194
t198 = select(t196, t197, t2)
t199 = t180 + t198
t200 = t133 + t199
t201 = inputs['x'][3][0].real
t202 = t201 * t201
t203 = t135 + t136
t204 = t137 + t169
t205 = t138 + t174
t206 = eigensystem(2, [t203, t204, t205])
t207 = t206[2]
t208 = t206[0]
t209 = abs(t208)
t210 = select(less(t10, t209), t10, t209)
t211 = t8 * t210
t212 = t208 + t211
t213 = floor(t212)
t214 = t15 + t213
t215 = t206[1]
t216 = abs(t215)
t217 = select(less(t10, t216), t10, t216)
t218 = t8 * t217
t219 = t215 + t218
t220 = floor(t219)
t221 = t15 + t220
t222 = t214 + t221
t223 = t214 / t222 if t222 else nan
t224 = 1 - less(t2, t223) - less(t223, t2)
t225 = t223 + t224
t226 = log(t225) if t225 >= 0 else nan
t227 = t207 * t226
t228 = t206[3]
t229 = t221 / t222 if t222 else nan
t230 = 1 - less(t2, t229) - less(t229, t2)
t231 = t229 + t230
t232 = log(t231) if t231 >= 0 else nan
t233 = t228 * t232
t234 = sum([t207 * t227, t228 * t233])
t235 = inputs['x'][3][1].real
t236 = t201 * t235
t237 = t206[4]
t238 = t206[5]
t239 = sum([t227 * t237, t233 * t238])
t240 = sum([t202 * t234, t236 * t239])
t241 = t235 * t235
t242 = t226 * t237
t243 = t232 * t238
t244 = sum([t237 * t242, t238 * t243])
t245 = sum([t236 * t239, t241 * t244])
t246 = t240 + t245
t247 = -t246
t248 = abs(t202)
t249 = abs(t241)
t250 = t248 + t249
t251 = t8 * t250
t252 = t207 * t224
t253 = t228 * t230
t254 = sum([t207 * t252, t228 * t253])
t255 = sum([t237 * t252, t238 * t253])
t256 = sum([t202 * t254, t236 * t255])
t257 = t224 * t237
t258 = t230 * t238
t259 = sum([t237 * t257, t238 * t258])
t260 = sum([t236 * t255, t241 * t259])
t261 = t256 + t260
t262 = abs(t261)
t263 = less(t251, t262)
t264 = t66 * t261
t265 = select(t263, t264, t2)
t266 = t247 + t265
t267 = t200 + t266
t268 = t202 + t203
t269 = t204 + t236
t270 = t205 + t241
t271 = eigensystem(2, [t268, t269, t270])
t272 = t271[0]
t273 = t272 * log(t272) if t272 > 0 else t272 if t272 == 0 else nan
t274 = t271[1]
t275 = t274 * log(t274) if t274 > 0 else t274 if t274 == 0 else nan
t276 = t273 + t275
t277 = -t276
t278 = mpf(4)
t279 = t278 * log(t278) if t278 > 0 else t278 if t278 == 0 else nan
t280 = t277 + t279
t281 = t267 - t280
t282 = floor(t2)
t283 = t15 + t282
t284 = t283 + t283
t285 = t283 / t284 if t284 else nan
t286 = log(t285) if t285 >= 0 else nan
t287 = t2 - t286
t288 = mpf(1)
t289 = t8 + t288
t290 = floor(t289)
t291 = t15 + t290
t292 = t283 + t291
t293 = t291 / t292 if t292 else nan
t294 = log(t293) if t293 >= 0 else nan
t295 = t287 - t294
t296 = mpf(2)
t297 = t8 * t296
t298 = t296 + t297
t299 = floor(t298)
t300 = t15 + t299
t301 = t283 + t300
t302 = t300 / t301 if t301 else nan
t303 = log(t302) if t302 >= 0 else nan
t304 = t295 - t303
t305 = mpf(3)
t306 = t8 * t305
t307 = t305 + t306
t308 = floor(t307)
t309 = t15 + t308
t310 = t283 + t309
t311 = t309 / t310 if t310 else nan
t312 = log(t311) if t311 >= 0 else nan
t313 = t304 - t312
t314 = t2 * log(t2) if t2 > 0 else t2 if t2 == 0 else nan
t315 = t279 + t314
t316 = -t315
t317 = t279 + t316
t318 = t313 - t317
t319 = t283 / t310 if t310 else nan
t320 = log(t319) if t319 >= 0 else nan
t321 = t304 - t320
t322 = t283 / t301 if t301 else nan
t323 = log(t322) if t322 >= 0 else nan
t324 = t295 - t323
t325 = t283 / t292 if t292 else nan
t326 = log(t325) if t325 >= 0 else nan
t327 = t287 - t326
t328 = t291 + t291
t329 = t291 / t328 if t328 else nan
t330 = log(t329) if t329 >= 0 else nan
t331 = t327 - t330
t332 = select(less(t324, t331), t331, t324)
t333 = t291 + t300
t334 = t300 / t333 if t333 else nan
t335 = log(t334) if t334 >= 0 else nan
t336 = t332 - t335
t337 = select(less(t321, t336), t336, t321)
t338 = t305 * log(t305) if t305 > 0 else t305 if t305 == 0 else nan
t339 = t288 * log(t288) if t288 > 0 else t288 if t288 == 0 else nan
t340 = t338 + t339
t341 = -t340
t342 = t279 + t341
t343 = t337 - t342
t344 = select(less(t318, t343), t343, t318)
t345 = t291 / t333 if t333 else nan
t346 = log(t345) if t345 >= 0 else nan
t347 = t332 - t346
t348 = t296 * log(t296) if t296 > 0 else t296 if t296 == 0 else nan
t349 = t348 + t348
t350 = -t349
t351 = t279 + t350
t352 = t347 - t351
t353 = select(less(t344, t352), t352, t344)
t354 = 1 - less(t281, t353) - less(t353, t281)
t355 = t281 - t353
t356 = select(t354, t2, t355)
lhs = t281
rhs = t353
gap = t356
meets_hypotheses = t288

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
