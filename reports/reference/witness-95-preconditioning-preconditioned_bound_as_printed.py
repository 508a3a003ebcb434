"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.preconditioned_bound_as_printed
# If X/‖u‖ ≥ √G then R(u) ≤ √V, on the family F(T, m) with u = (1, 1). The threshold omits its logarithms.
# T=32
# m is in real(0, 1)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'm': mpf("1")/mpf("5"),
    }
    t0 = mpf(1)
    t1 = mp.log(t0) if t0 >= 0 else mp.nan
    t2 = mpf(0)
    t3 = inputs['m'].real
    t4 = total(t0, -t3)
    t5 = mpf(2)
    t6 = t4 / t5 if t5 else mp.nan
    t7 = mpf(1) / 2
    t8 = mp.log(t7) if t7 >= 0 else mp.nan
    t9 = mp.exp(capped(t8))
    t10 = mpf(0) if not any(map(mp.isnan, [t9])) else mp.nan
    t11 = mpf(-1) / 2
    t12 = t10 if t10 > t11 else t11 if t11 >= t10 else mp.nan
    t13 = t7 if t7 < t12 else t12 if t12 <= t7 else mp.nan
    t14 = mpf(-1)
    t15 = total(t14, -t3)
    t16 = t15 / t5 if t5 else mp.nan
    t17 = total(t6 * t13, t13 * t16)
    t18 = total(t0, -t17)
    t19 = mp.log(t18) if t18 >= 0 else mp.nan
    t20 = total(t1, t19)
    t21 = abs(t10)
    t22 = less(t7, t21)
    t23 = t6 / t18 if t18 else mp.nan
    t24 = t23 / t5 if t5 else mp.nan
    t25 = t10 * t24
    t26 = less(t25, t2)
    t27 = t22 if t22 < t26 else t26 if t26 <= t22 else mp.nan
    t28 = t2 if t27 == 1 else t24 if t27 == 0 else mp.nan
    t29 = mpf(0) if not any(map(mp.isnan, [t28])) else mp.nan
    t30 = total(t0, -t29)
    t31 = t28 / t30 if t30 else mp.nan
    t32 = -t31
    t33 = mpf(5)
    t34 = t31 * t31
    t35 = total(t33, t34)
    t36 = t32 / t35 if t35 else mp.nan
    t37 = t11 if t11 > t36 else t36 if t36 >= t11 else mp.nan
    t38 = t7 if t7 < t37 else t37 if t37 <= t7 else mp.nan
    t39 = mp.log(t30) if t30 >= 0 else mp.nan
    t40 = total(t8, t39)
    t41 = mp.exp(capped(t40))
    t42 = t38 * t41
    t43 = t11 if t11 > t42 else t42 if t42 >= t11 else mp.nan
    t44 = t7 if t7 < t43 else t43 if t43 <= t7 else mp.nan
    t45 = t16 / t18 if t18 else mp.nan
    t46 = t45 / t5 if t5 else mp.nan
    t47 = t10 * t46
    t48 = less(t47, t2)
    t49 = t22 if t22 < t48 else t48 if t48 <= t22 else mp.nan
    t50 = t2 if t49 == 1 else t46 if t49 == 0 else mp.nan
    t51 = mpf(0) if not any(map(mp.isnan, [t50])) else mp.nan
    t52 = total(t0, -t51)
    t53 = t50 / t52 if t52 else mp.nan
    t54 = -t53
    t55 = t53 * t53
    t56 = total(t33, t55)
    t57 = t54 / t56 if t56 else mp.nan
    t58 = t11 if t11 > t57 else t57 if t57 >= t11 else mp.nan
    t59 = t7 if t7 < t58 else t58 if t58 <= t7 else mp.nan
    t60 = mp.log(t52) if t52 >= 0 else mp.nan
    t61 = total(t8, t60)
    t62 = mp.exp(capped(t61))
    t63 = t59 * t62
    t64 = t11 if t11 > t63 else t63 if t63 >= t11 else mp.nan
    t65 = t7 if t7 < t64 else t64 if t64 <= t7 else mp.nan
    t66 = total(t16 * t44, t6 * t65)
    t67 = total(t0, -t66)
    t68 = mp.log(t67) if t67 >= 0 else mp.nan
    t69 = total(t20, t68)
    t70 = abs(t42)
    t71 = less(t7, t70)
    t72 = t16 / t67 if t67 else mp.nan
    t73 = t72 / t5 if t5 else mp.nan
    t74 = t42 * t73
    t75 = less(t74, t2)
    t76 = t71 if t71 < t75 else t75 if t75 <= t71 else mp.nan
    t77 = t2 if t76 == 1 else t73 if t76 == 0 else mp.nan
    t78 = t38 * t77
    t79 = total(t0, -t78)
    t80 = t77 / t79 if t79 else mp.nan
    t81 = total(t31, t80)
    t82 = -t81
    t83 = t80 * t80
    t84 = total(t35, t83)
    t85 = t82 / t84 if t84 else mp.nan
    t86 = t11 if t11 > t85 else t85 if t85 >= t11 else mp.nan
    t87 = t7 if t7 < t86 else t86 if t86 <= t7 else mp.nan
    t88 = mp.log(t79) if t79 >= 0 else mp.nan
    t89 = total(t40, t88)
    t90 = mp.exp(capped(t89))
    t91 = t87 * t90
    t92 = t11 if t11 > t91 else t91 if t91 >= t11 else mp.nan
    t93 = t7 if t7 < t92 else t92 if t92 <= t7 else mp.nan
    t94 = abs(t63)
    t95 = less(t7, t94)
    t96 = t6 / t67 if t67 else mp.nan
    t97 = t96 / t5 if t5 else mp.nan
    t98 = t63 * t97
    t99 = less(t98, t2)
    t100 = t95 if t95 < t99 else t99 if t99 <= t95 else mp.nan
    t101 = t2 if t100 == 1 else t97 if t100 == 0 else mp.nan
    t102 = t59 * t101
    t103 = total(t0, -t102)
    t104 = t101 / t103 if t103 else mp.nan
    t105 = total(t53, t104)
    t106 = -t105
    t107 = t104 * t104
    t108 = total(t56, t107)
    t109 = t106 / t108 if t108 else mp.nan
    t110 = t11 if t11 > t109 else t109 if t109 >= t11 else mp.nan
    t111 = t7 if t7 < t110 else t110 if t110 <= t7 else mp.nan
    t112 = mp.log(t103) if t103 >= 0 else mp.nan
    t113 = total(t61, t112)
    t114 = mp.exp(capped(t113))
    t115 = t111 * t114
    t116 = t11 if t11 > t115 else t115 if t115 >= t11 else mp.nan
    t117 = t7 if t7 < t116 else t116 if t116 <= t7 else mp.nan
    t118 = total(t6 * t93, t16 * t117)
    t119 = total(t0, -t118)
    t120 = mp.log(t119) if t119 >= 0 else mp.nan
    t121 = total(t69, t120)
    t122 = abs(t91)
    t123 = less(t7, t122)
    t124 = t6 / t119 if t119 else mp.nan
    t125 = t124 / t5 if t5 else mp.nan
    t126 = t91 * t125
    t127 = less(t126, t2)
    t128 = t123 if t123 < t127 else t127 if t127 <= t123 else mp.nan
    t129 = t2 if t128 == 1 else t125 if t128 == 0 else mp.nan
    t130 = t87 * t129
    t131 = total(t0, -t130)
    t132 = t129 / t131 if t131 else mp.nan
    t133 = total(t81, t132)
    t134 = -t133
    t135 = t132 * t132
    t136 = total(t84, t135)
    t137 = t134 / t136 if t136 else mp.nan
    t138 = t11 if t11 > t137 else t137 if t137 >= t11 else mp.nan
    t139 = t7 if t7 < t138 else t138 if t138 <= t7 else mp.nan
    t140 = mp.log(t131) if t131 >= 0 else mp.nan
    t141 = total(t89, t140)
    t142 = mp.exp(capped(t141))
    t143 = t139 * t142
    t144 = t11 if t11 > t143 else t143 if t143 >= t11 else mp.nan
    t145 = t7 if t7 < t144 else t144 if t144 <= t7 else mp.nan
    t146 = abs(t115)
    t147 = less(t7, t146)
    t148 = t16 / t119 if t119 else mp.nan
    t149 = t148 / t5 if t5 else mp.nan
    t150 = t115 * t149
    t151 = less(t150, t2)
    t152 = t147 if t147 < t151 else t151 if t151 <= t147 else mp.nan
    t153 = t2 if t152 == 1 else t149 if t152 == 0 else mp.nan
    t154 = t111 * t153
    t155 = total(t0, -t154)
    t156 = t153 / t155 if t155 else mp.nan
    t157 = total(t105, t156)
    t158 = -t157
    t159 = t156 * t156
    t160 = total(t108, t159)
    t161 = t158 / t160 if t160 else mp.nan
    t162 = t11 if t11 > t161 else t161 if t161 >= t11 else mp.nan
    t163 = t7 if t7 < t162 else t162 if t162 <= t7 else mp.nan
    t164 = mp.log(t155) if t155 >= 0 else mp.nan
    t165 = total(t113, t164)
    t166 = mp.exp(capped(t165))
    t167 = t163 * t166
    t168 = t11 if t11 > t167 else t167 if t167 >= t11 else mp.nan
    t169 = t7 if t7 < t168 else t168 if t168 <= t7 else mp.nan
    t170 = total(t16 * t145, t6 * t169)
    t171 = total(t0, -t170)
    t172 = mp.log(t171) if t171 >= 0 else mp.nan
    t173 = total(t121, t172)
    t174 = abs(t143)
    t175 = less(t7, t174)
    t176 = t16 / t171 if t171 else mp.nan
    t177 = t176 / t5 if t5 else mp.nan
    t178 = t143 * t177
    t179 = less(t178, t2)
    t180 = t175 if t175 < t179 else t179 if t179 <= t175 else mp.nan
    t181 = t2 if t180 == 1 else t177 if t180 == 0 else mp.nan
    t182 = t139 * t181
    t183 = total(t0, -t182)
    t184 = t181 / t183 if t183 else mp.nan
    t185 = total(t133, t184)
    t186 = -t185
    t187 = t184 * t184
    t188 = total(t136, t187)
    t189 = t186 / t188 if t188 else mp.nan
    t190 = t11 if t11 > t189 else t189 if t189 >= t11 else mp.nan
    t191 = t7 if t7 < t190 else t190 if t190 <= t7 else mp.nan
    t192 = mp.log(t183) if t183 >= 0 else mp.nan
    t193 = total(t141, t192)
    t194 = mp.exp(capped(t193))
    t195 = t191 * t194
    t196 = t11 if t11 > t195 else t195 if t195 >= t11 else mp.nan
    t197 = t7 if t7 < t196 else t196 if t196 <= t7 else mp.nan
    t198 = abs(t167)
    t199 = less(t7, t198)
    t200 = t6 / t171 if t171 else mp.nan
    t201 = t200 / t5 if t5 else mp.nan
    t202 = t167 * t201
    t203 = less(t202, t2)
    t204 = t199 if t199 < t203 else t203 if t203 <= t199 else mp.nan
    t205 = t2 if t204 == 1 else t201 if t204 == 0 else mp.nan
    t206 = t163 * t205
    t207 = total(t0, -t206)
    t208 = t205 / t207 if t207 else mp.nan
    t209 = total(t157, t208)
    t210 = -t209
    t211 = t208 * t208
    t212 = total(t160, t211)
    t213 = t210 / t212 if t212 else mp.nan
    t214 = t11 if t11 > t213 else t213 if t213 >= t11 else mp.nan
    t215 = t7 if t7 < t214 else t214 if t214 <= t7 else mp.nan
    t216 = mp.log(t207) if t207 >= 0 else mp.nan
    t217 = total(t165, t216)
    t218 = mp.exp(capped(t217))
    t219 = t215 * t218
    t220 = t11 if t11 > t219 else t219 if t219 >= t11 else mp.nan
    t221 = t7 if t7 < t220 else t220 if t220 <= t7 else mp.nan
    t222 = total(t6 * t197, t16 * t221)
    t223 = total(t0, -t222)
    t224 = mp.log(t223) if t223 >= 0 else mp.nan
    t225 = total(t173, t224)
    t226 = abs(t195)
    t227 = less(t7, t226)
    t228 = t6 / t223 if t223 else mp.nan
    t229 = t228 / t5 if t5 else mp.nan
    t230 = t195 * t229
    t231 = less(t230, t2)
    t232 = t227 if t227 < t231 else t231 if t231 <= t227 else mp.nan
    t233 = t2 if t232 == 1 else t229 if t232 == 0 else mp.nan
    t234 = t191 * t233
    t235 = total(t0, -t234)
    t236 = t233 / t235 if t235 else mp.nan
    t237 = total(t185, t236)
    t238 = -t237
    t239 = t236 * t236
    t240 = total(t188, t239)
    t241 = t238 / t240 if t240 else mp.nan
    t242 = t11 if t11 > t241 else t241 if t241 >= t11 else mp.nan
    t243 = t7 if t7 < t242 else t242 if t242 <= t7 else mp.nan
    t244 = mp.log(t235) if t235 >= 0 else mp.nan
    t245 = total(t193, t244)
    t246 = mp.exp(capped(t245))
    t247 = t243 * t246
    t248 = t11 if t11 > t247 else t247 if t247 >= t11 else mp.nan
    t249 = t7 if t7 < t248 else t248 if t248 <= t7 else mp.nan
    t250 = abs(t219)
    t251 = less(t7, t250)
    t252 = t16 / t223 if t223 else mp.nan
    t253 = t252 / t5 if t5 else mp.nan
    t254 = t219 * t253
    t255 = less(t254, t2)
    t256 = t251 if t251 < t255 else t255 if t255 <= t251 else mp.nan
    t257 = t2 if t256 == 1 else t253 if t256 == 0 else mp.nan
    t258 = t215 * t257
    t259 = total(t0, -t258)
    t260 = t257 / t259 if t259 else mp.nan
    t261 = total(t209, t260)
    t262 = -t261
    t263 = t260 * t260
    t264 = total(t212, t263)
    t265 = t262 / t264 if t264 else mp.nan
    t266 = t11 if t11 > t265 else t265 if t265 >= t11 else mp.nan
    t267 = t7 if t7 < t266 else t266 if t266 <= t7 else mp.nan
    t268 = mp.log(t259) if t259 >= 0 else mp.nan
    t269 = total(t217, t268)
    t270 = mp.exp(capped(t269))
    t271 = t267 * t270
    t272 = t11 if t11 > t271 else t271 if t271 >= t11 else mp.nan
    t273 = t7 if t7 < t272 else t272 if t272 <= t7 else mp.nan
    t274 = total(t16 * t249, t6 * t273)
    t275 = total(t0, -t274)
    t276 = mp.log(t275) if t275 >= 0 else mp.nan
    t277 = total(t225, t276)
    t278 = abs(t247)
    t279 = less(t7, t278)
    t280 = t16 / t275 if t275 else mp.nan
    t281 = t280 / t5 if t5 else mp.nan
    t282 = t247 * t281
    t283 = less(t282, t2)
    t284 = t279 if t279 < t283 else t283 if t283 <= t279 else mp.nan
    t285 = t2 if t284 == 1 else t281 if t284 == 0 else mp.nan
    t286 = t243 * t285
    t287 = total(t0, -t286)
    t288 = t285 / t287 if t287 else mp.nan
    t289 = total(t237, t288)
    t290 = -t289
    t291 = t288 * t288
    t292 = total(t240, t291)
    t293 = t290 / t292 if t292 else mp.nan
    t294 = t11 if t11 > t293 else t293 if t293 >= t11 else mp.nan
    t295 = t7 if t7 < t294 else t294 if t294 <= t7 else mp.nan
    t296 = mp.log(t287) if t287 >= 0 else mp.nan
    t297 = total(t245, t296)
    t298 = mp.exp(capped(t297))
    t299 = t295 * t298
    t300 = t11 if t11 > t299 else t299 if t299 >= t11 else mp.nan
    t301 = t7 if t7 < t300 else t300 if t300 <= t7 else mp.nan
    t302 = abs(t271)
    t303 = less(t7, t302)
    t304 = t6 / t275 if t275 else mp.nan
    t305 = t304 / t5 if t5 else mp.nan
    t306 = t271 * t305
    t307 = less(t306, t2)
    t308 = t303 if t303 < t307 else t307 if t307 <= t303 else mp.nan
    t309 = t2 if t308 == 1 else t305 if t308 == 0 else mp.nan
    t310 = t267 * t309
    t311 = total(t0, -t310)
    t312 = t309 / t311 if t311 else mp.nan
    t313 = total(t261, t312)
    t314 = -t313
    t315 = t312 * t312
    t316 = total(t264, t315)
    t317 = t314 / t316 if t316 else mp.nan
    t318 = t11 if t11 > t317 else t317 if t317 >= t11 else mp.nan
    t319 = t7 if t7 < t318 else t318 if t318 <= t7 else mp.nan
    t320 = mp.log(t311) if t311 >= 0 else mp.nan
    t321 = total(t269, t320)
    t322 = mp.exp(capped(t321))
    t323 = t319 * t322
    t324 = t11 if t11 > t323 else t323 if t323 >= t11 else mp.nan
    t325 = t7 if t7 < t324 else t324 if t324 <= t7 else mp.nan
    t326 = total(t6 * t301, t16 * t325)
    t327 = total(t0, -t326)
    t328 = mp.log(t327) if t327 >= 0 else mp.nan
    t329 = total(t277, t328)
    t330 = abs(t299)
    t331 = less(t7, t330)
    t332 = t6 / t327 if t327 else mp.nan
    t333 = t332 / t5 if t5 else mp.nan
    t334 = t299 * t333
    t335 = less(t334, t2)
    t336 = t331 if t331 < t335 else t335 if t335 <= t331 else mp.nan
    t337 = t2 if t336 == 1 else t333 if t336 == 0 else mp.nan
    t338 = t295 * t337
    t339 = total(t0, -t338)
    t340 = t337 / t339 if t339 else mp.nan
    t341 = total(t289, t340)
    t342 = -t341
    t343 = t340 * t340
    t344 = total(t292, t343)
    t345 = t342 / t344 if t344 else mp.nan
    t346 = t11 if t11 > t345 else t345 if t345 >= t11 else mp.nan
    t347 = t7 if t7 < t346 else t346 if t346 <= t7 else mp.nan
    t348 = mp.log(t339) if t339 >= 0 else mp.nan
    t349 = total(t297, t348)
    t350 = mp.exp(capped(t349))
    t351 = t347 * t350
    t352 = t11 if t11 > t351 else t351 if t351 >= t11 else mp.nan
    t353 = t7 if t7 < t352 else t352 if t352 <= t7 else mp.nan
    t354 = abs(t323)
    t355 = less(t7, t354)
    t356 = t16 / t327 if t327 else mp.nan
    t357 = t356 / t5 if t5 else mp.nan
    t358 = t323 * t357
    t359 = less(t358, t2)
    t360 = t355 if t355 < t359 else t359 if t359 <= t355 else mp.nan
    t361 = t2 if t360 == 1 else t357 if t360 == 0 else mp.nan
    t362 = t319 * t361
    t363 = total(t0, -t362)
    t364 = t361 / t363 if t363 else mp.nan
    t365 = total(t313, t364)
    t366 = -t365
    t367 = t364 * t364
    t368 = total(t316, t367)
    t369 = t366 / t368 if t368 else mp.nan
    t370 = t11 if t11 > t369 else t369 if t369 >= t11 else mp.nan
    t371 = t7 if t7 < t370 else t370 if t370 <= t7 else mp.nan
    t372 = mp.log(t363) if t363 >= 0 else mp.nan
    t373 = total(t321, t372)
    t374 = mp.exp(capped(t373))
    t375 = t371 * t374
    t376 = t11 if t11 > t375 else t375 if t375 >= t11 else mp.nan
    t377 = t7 if t7 < t376 else t376 if t376 <= t7 else mp.nan
    t378 = total(t16 * t353, t6 * t377)
    t379 = total(t0, -t378)
    t380 = mp.log(t379) if t379 >= 0 else mp.nan
    t381 = total(t329, t380)
    t382 = abs(t351)
    t383 = less(t7, t382)
    t384 = t16 / t379 if t379 else mp.nan
    t385 = t384 / t5 if t5 else mp.nan
    t386 = t351 * t385
    t387 = less(t386, t2)
    t388 = t383 if t383 < t387 else t387 if t387 <= t383 else mp.nan
    t389 = t2 if t388 == 1 else t385 if t388 == 0 else mp.nan
    t390 = t347 * t389
    t391 = total(t0, -t390)
    t392 = t389 / t391 if t391 else mp.nan
    t393 = total(t341, t392)
    t394 = -t393
    t395 = t392 * t392
    t396 = total(t344, t395)
    t397 = t394 / t396 if t396 else mp.nan
    t398 = t11 if t11 > t397 else t397 if t397 >= t11 else mp.nan
    t399 = t7 if t7 < t398 else t398 if t398 <= t7 else mp.nan
    t400 = mp.log(t391) if t391 >= 0 else mp.nan
    t401 = total(t349, t400)
    t402 = mp.exp(capped(t401))
    t403 = t399 * t402
    t404 = t11 if t11 > t403 else t403 if t403 >= t11 else mp.nan
    t405 = t7 if t7 < t404 else t404 if t404 <= t7 else mp.nan
    t406 = abs(t375)
    t407 = less(t7, t406)
    t408 = t6 / t379 if t379 else mp.nan
    t409 = t408 / t5 if t5 else mp.nan
    t410 = t375 * t409
    t411 = less(t410, t2)
    t412 = t407 if t407 < t411 else t411 if t411 <= t407 else mp.nan
    t413 = t2 if t412 == 1 else t409 if t412 == 0 else mp.nan
    t414 = t371 * t413
    t415 = total(t0, -t414)
    t416 = t413 / t415 if t415 else mp.nan
    t417 = total(t365, t416)
    t418 = -t417
    t419 = t416 * t416
    t420 = total(t368, t419)
    t421 = t418 / t420 if t420 else mp.nan
    t422 = t11 if t11 > t421 else t421 if t421 >= t11 else mp.nan
    t423 = t7 if t7 < t422 else t422 if t422 <= t7 else mp.nan
    t424 = mp.log(t415) if t415 >= 0 else mp.nan
    t425 = total(t373, t424)
    t426 = mp.exp(capped(t425))
    t427 = t423 * t426
    t428 = t11 if t11 > t427 else t427 if t427 >= t11 else mp.nan
    t429 = t7 if t7 < t428 else t428 if t428 <= t7 else mp.nan
    t430 = total(t6 * t405, t16 * t429)
    t431 = total(t0, -t430)
    t432 = mp.log(t431) if t431 >= 0 else mp.nan
    t433 = total(t381, t432)
    t434 = abs(t403)
    t435 = less(t7, t434)
    t436 = t6 / t431 if t431 else mp.nan
    t437 = t436 / t5 if t5 else mp.nan
    t438 = t403 * t437
    t439 = less(t438, t2)
    t440 = t435 if t435 < t439 else t439 if t439 <= t435 else mp.nan
    t441 = t2 if t440 == 1 else t437 if t440 == 0 else mp.nan
    t442 = t399 * t441
    t443 = total(t0, -t442)
    t444 = t441 / t443 if t443 else mp.nan
    t445 = total(t393, t444)
    t446 = -t445
    t447 = t444 * t444
    t448 = total(t396, t447)
    t449 = t446 / t448 if t448 else mp.nan
    t450 = t11 if t11 > t449 else t449 if t449 >= t11 else mp.nan
    t451 = t7 if t7 < t450 else t450 if t450 <= t7 else mp.nan
    t452 = mp.log(t443) if t443 >= 0 else mp.nan
    t453 = total(t401, t452)
    t454 = mp.exp(capped(t453))
    t455 = t451 * t454
    t456 = t11 if t11 > t455 else t455 if t455 >= t11 else mp.nan
    t457 = t7 if t7 < t456 else t456 if t456 <= t7 else mp.nan
    t458 = abs(t427)
    t459 = less(t7, t458)
    t460 = t16 / t431 if t431 else mp.nan
    t461 = t460 / t5 if t5 else mp.nan
    t462 = t427 * t461
    t463 = less(t462, t2)
    t464 = t459 if t459 < t463 else t463 if t463 <= t459 else mp.nan
    t465 = t2 if t464 == 1 else t461 if t464 == 0 else mp.nan
    t466 = t423 * t465
    t467 = total(t0, -t466)
    t468 = t465 / t467 if t467 else mp.nan
    t469 = total(t417, t468)
    t470 = -t469
    t471 = t468 * t468
    t472 = total(t420, t471)
    t473 = t470 / t472 if t472 else mp.nan
    t474 = t11 if t11 > t473 else t473 if t473 >= t11 else mp.nan
    t475 = t7 if t7 < t474 else t474 if t474 <= t7 else mp.nan
    t476 = mp.log(t467) if t467 >= 0 else mp.nan
    t477 = total(t425, t476)
    t478 = mp.exp(capped(t477))
    t479 = t475 * t478
    t480 = t11 if t11 > t479 else t479 if t479 >= t11 else mp.nan
    t481 = t7 if t7 < t480 else t480 if t480 <= t7 else mp.nan
    t482 = total(t16 * t457, t6 * t481)
    t483 = total(t0, -t482)
    t484 = mp.log(t483) if t483 >= 0 else mp.nan
    t485 = total(t433, t484)
    t486 = abs(t455)
    t487 = less(t7, t486)
    t488 = t16 / t483 if t483 else mp.nan
    t489 = t488 / t5 if t5 else mp.nan
    t490 = t455 * t489
    t491 = less(t490, t2)
    t492 = t487 if t487 < t491 else t491 if t491 <= t487 else mp.nan
    t493 = t2 if t492 == 1 else t489 if t492 == 0 else mp.nan
    t494 = t451 * t493
    t495 = total(t0, -t494)
    t496 = t493 / t495 if t495 else mp.nan
    t497 = total(t445, t496)
    t498 = -t497
    t499 = t496 * t496
    t500 = total(t448, t499)
    t501 = t498 / t500 if t500 else mp.nan
    t502 = t11 if t11 > t501 else t501 if t501 >= t11 else mp.nan
    t503 = t7 if t7 < t502 else t502 if t502 <= t7 else mp.nan
    t504 = mp.log(t495) if t495 >= 0 else mp.nan
    t505 = total(t453, t504)
    t506 = mp.exp(capped(t505))
    t507 = t503 * t506
    t508 = t11 if t11 > t507 else t507 if t507 >= t11 else mp.nan
    t509 = t7 if t7 < t508 else t508 if t508 <= t7 else mp.nan
    t510 = abs(t479)
    t511 = less(t7, t510)
    t512 = t6 / t483 if t483 else mp.nan
    t513 = t512 / t5 if t5 else mp.nan
    t514 = t479 * t513
    t515 = less(t514, t2)
    t516 = t511 if t511 < t515 else t515 if t515 <= t511 else mp.nan
    t517 = t2 if t516 == 1 else t513 if t516 == 0 else mp.nan
    t518 = t475 * t517
    t519 = total(t0, -t518)
    t520 = t517 / t519 if t519 else mp.nan
    t521 = total(t469, t520)
    t522 = -t521
    t523 = t520 * t520
    t524 = total(t472, t523)
    t525 = t522 / t524 if t524 else mp.nan
    t526 = t11 if t11 > t525 else t525 if t525 >= t11 else mp.nan
    t527 = t7 if t7 < t526 else t526 if t526 <= t7 else mp.nan
    t528 = mp.log(t519) if t519 >= 0 else mp.nan
    t529 = total(t477, t528)
    t530 = mp.exp(capped(t529))
    t531 = t527 * t530
    t532 = t11 if t11 > t531 else t531 if t531 >= t11 else mp.nan
    t533 = t7 if t7 < t532 else t532 if t532 <= t7 else mp.nan
    t534 = total(t6 * t509, t16 * t533)
    t535 = total(t0, -t534)
    t536 = mp.log(t535) if t535 >= 0 else mp.nan
    t537 = total(t485, t536)
    t538 = abs(t507)
    t539 = less(t7, t538)
    t540 = t6 / t535 if t535 else mp.nan
    t541 = t540 / t5 if t5 else mp.nan
    t542 = t507 * t541
    t543 = less(t542, t2)
    t544 = t539 if t539 < t543 else t543 if t543 <= t539 else mp.nan
    t545 = t2 if t544 == 1 else t541 if t544 == 0 else mp.nan
    t546 = t503 * t545
    t547 = total(t0, -t546)
    t548 = t545 / t547 if t547 else mp.nan
    t549 = total(t497, t548)
    t550 = -t549
    t551 = t548 * t548
    t552 = total(t500, t551)
    t553 = t550 / t552 if t552 else mp.nan
    t554 = t11 if t11 > t553 else t553 if t553 >= t11 else mp.nan
    t555 = t7 if t7 < t554 else t554 if t554 <= t7 else mp.nan
    t556 = mp.log(t547) if t547 >= 0 else mp.nan
    t557 = total(t505, t556)
    t558 = mp.exp(capped(t557))
    t559 = t555 * t558
    t560 = t11 if t11 > t559 else t559 if t559 >= t11 else mp.nan
    t561 = t7 if t7 < t560 else t560 if t560 <= t7 else mp.nan
    t562 = abs(t531)
    t563 = less(t7, t562)
    t564 = t16 / t535 if t535 else mp.nan
    t565 = t564 / t5 if t5 else mp.nan
    t566 = t531 * t565
    t567 = less(t566, t2)
    t568 = t563 if t563 < t567 else t567 if t567 <= t563 else mp.nan
    t569 = t2 if t568 == 1 else t565 if t568 == 0 else mp.nan
    t570 = t527 * t569
    t571 = total(t0, -t570)
    t572 = t569 / t571 if t571 else mp.nan
    t573 = total(t521, t572)
    t574 = -t573
    t575 = t572 * t572
    t576 = total(t524, t575)
    t577 = t574 / t576 if t576 else mp.nan
    t578 = t11 if t11 > t577 else t577 if t577 >= t11 else mp.nan
    t579 = t7 if t7 < t578 else t578 if t578 <= t7 else mp.nan
    t580 = mp.log(t571) if t571 >= 0 else mp.nan
    t581 = total(t529, t580)
    t582 = mp.exp(capped(t581))
    t583 = t579 * t582
    t584 = t11 if t11 > t583 else t583 if t583 >= t11 else mp.nan
    t585 = t7 if t7 < t584 else t584 if t584 <= t7 else mp.nan
    t586 = total(t16 * t561, t6 * t585)
    t587 = total(t0, -t586)
    t588 = mp.log(t587) if t587 >= 0 else mp.nan
    t589 = total(t537, t588)
    t590 = abs(t559)
    t591 = less(t7, t590)
    t592 = t16 / t587 if t587 else mp.nan
    t593 = t592 / t5 if t5 else mp.nan
    t594 = t559 * t593
    t595 = less(t594, t2)
    t596 = t591 if t591 < t595 else t595 if t595 <= t591 else mp.nan
    t597 = t2 if t596 == 1 else t593 if t596 == 0 else mp.nan
    t598 = t555 * t597
    t599 = total(t0, -t598)
    t600 = t597 / t599 if t599 else mp.nan
    t601 = total(t549, t600)
    t602 = -t601
    t603 = t600 * t600
    t604 = total(t552, t603)
    t605 = t602 / t604 if t604 else mp.nan
    t606 = t11 if t11 > t605 else t605 if t605 >= t11 else mp.nan
    t607 = t7 if t7 < t606 else t606 if t606 <= t7 else mp.nan
    t608 = mp.log(t599) if t599 >= 0 else mp.nan
    t609 = total(t557, t608)
    t610 = mp.exp(capped(t609))
    t611 = t607 * t610
    t612 = t11 if t11 > t611 else t611 if t611 >= t11 else mp.nan
    t613 = t7 if t7 < t612 else t612 if t612 <= t7 else mp.nan
    t614 = abs(t583)
    t615 = less(t7, t614)
    t616 = t6 / t587 if t587 else mp.nan
    t617 = t616 / t5 if t5 else mp.nan
    t618 = t583 * t617
    t619 = less(t618, t2)
    t620 = t615 if t615 < t619 else t619 if t619 <= t615 else mp.nan
    t621 = t2 if t620 == 1 else t617 if t620 == 0 else mp.nan
    t622 = t579 * t621
    t623 = total(t0, -t622)
    t624 = t621 / t623 if t623 else mp.nan
    t625 = total(t573, t624)
    t626 = -t625
    t627 = t624 * t624
    t628 = total(t576, t627)
    t629 = t626 / t628 if t628 else mp.nan
    t630 = t11 if t11 > t629 else t629 if t629 >= t11 else mp.nan
    t631 = t7 if t7 < t630 else t630 if t630 <= t7 else mp.nan
    t632 = mp.log(t623) if t623 >= 0 else mp.nan
    t633 = total(t581, t632)
    t634 = mp.exp(capped(t633))
    t635 = t631 * t634
    t636 = t11 if t11 > t635 else t635 if t635 >= t11 else mp.nan
    t637 = t7 if t7 < t636 else t636 if t636 <= t7 else mp.nan
    t638 = total(t6 * t613, t16 * t637)
    t639 = total(t0, -t638)
    t640 = mp.log(t639) if t639 >= 0 else mp.nan
    t641 = total(t589, t640)
    t642 = abs(t611)
    t643 = less(t7, t642)
    t644 = t6 / t639 if t639 else mp.nan
    t645 = t644 / t5 if t5 else mp.nan
    t646 = t611 * t645
    t647 = less(t646, t2)
    t648 = t643 if t643 < t647 else t647 if t647 <= t643 else mp.nan
    t649 = t2 if t648 == 1 else t645 if t648 == 0 else mp.nan
    t650 = t607 * t649
    t651 = total(t0, -t650)
    t652 = t649 / t651 if t651 else mp.nan
    t653 = total(t601, t652)
    t654 = -t653
    t655 = t652 * t652
    t656 = total(t604, t655)
    t657 = t654 / t656 if t656 else mp.nan
    t658 = t11 if t11 > t657 else t657 if t657 >= t11 else mp.nan
    t659 = t7 if t7 < t658 else t658 if t658 <= t7 else mp.nan
    t660 = mp.log(t651) if t651 >= 0 else mp.nan
    t661 = total(t609, t660)
    t662 = mp.exp(capped(t661))
    t663 = t659 * t662
    t664 = t11 if t11 > t663 else t663 if t663 >= t11 else mp.nan
    t665 = t7 if t7 < t664 else t664 if t664 <= t7 else mp.nan
    t666 = abs(t635)
    t667 = less(t7, t666)
    t668 = t16 / t639 if t639 else mp.nan
    t669 = t668 / t5 if t5 else mp.nan
    t670 = t635 * t669
    t671 = less(t670, t2)
    t672 = t667 if t667 < t671 else t671 if t671 <= t667 else mp.nan
    t673 = t2 if t672 == 1 else t669 if t672 == 0 else mp.nan
    t674 = t631 * t673
    t675 = total(t0, -t674)
    t676 = t673 / t675 if t675 else mp.nan
    t677 = total(t625, t676)
    t678 = -t677
    t679 = t676 * t676
    t680 = total(t628, t679)
    t681 = t678 / t680 if t680 else mp.nan
    t682 = t11 if t11 > t681 else t681 if t681 >= t11 else mp.nan
    t683 = t7 if t7 < t682 else t682 if t682 <= t7 else mp.nan
    t684 = mp.log(t675) if t675 >= 0 else mp.nan
    t685 = total(t633, t684)
    t686 = mp.exp(capped(t685))
    t687 = t683 * t686
    t688 = t11 if t11 > t687 else t687 if t687 >= t11 else mp.nan
    t689 = t7 if t7 < t688 else t688 if t688 <= t7 else mp.nan
    t690 = total(t16 * t665, t6 * t689)
    t691 = total(t0, -t690)
    t692 = mp.log(t691) if t691 >= 0 else mp.nan
    t693 = total(t641, t692)
    t694 = abs(t663)
    t695 = less(t7, t694)
    t696 = t16 / t691 if t691 else mp.nan
    t697 = t696 / t5 if t5 else mp.nan
    t698 = t663 * t697
    t699 = less(t698, t2)
    t700 = t695 if t695 < t699 else t699 if t699 <= t695 else mp.nan
    t701 = t2 if t700 == 1 else t697 if t700 == 0 else mp.nan
    t702 = t659 * t701
    t703 = total(t0, -t702)
    t704 = t701 / t703 if t703 else mp.nan
    t705 = total(t653, t704)
    t706 = -t705
    t707 = t704 * t704
    t708 = total(t656, t707)
    t709 = t706 / t708 if t708 else mp.nan
    t710 = t11 if t11 > t709 else t709 if t709 >= t11 else mp.nan
    t711 = t7 if t7 < t710 else t710 if t710 <= t7 else mp.nan
    t712 = mp.log(t703) if t703 >= 0 else mp.nan
    t713 = total(t661, t712)
    t714 = mp.exp(capped(t713))
    t715 = t711 * t714
    t716 = t11 if t11 > t715 else t715 if t715 >= t11 else mp.nan
    t717 = t7 if t7 < t716 else t716 if t716 <= t7 else mp.nan
    t718 = abs(t687)
    t719 = less(t7, t718)
    t720 = t6 / t691 if t691 else mp.nan
    t721 = t720 / t5 if t5 else mp.nan
    t722 = t687 * t721
    t723 = less(t722, t2)
    t724 = t719 if t719 < t723 else t723 if t723 <= t719 else mp.nan
    t725 = t2 if t724 == 1 else t721 if t724 == 0 else mp.nan
    t726 = t683 * t725
    t727 = total(t0, -t726)
    t728 = t725 / t727 if t727 else mp.nan
    t729 = total(t677, t728)
    t730 = -t729
    t731 = t728 * t728
    t732 = total(t680, t731)
    t733 = t730 / t732 if t732 else mp.nan
    t734 = t11 if t11 > t733 else t733 if t733 >= t11 else mp.nan
    t735 = t7 if t7 < t734 else t734 if t734 <= t7 else mp.nan
    t736 = mp.log(t727) if t727 >= 0 else mp.nan
    t737 = total(t685, t736)
    t738 = mp.exp(capped(t737))
    t739 = t735 * t738
    t740 = t11 if t11 > t739 else t739 if t739 >= t11 else mp.nan
    t741 = t7 if t7 < t740 else t740 if t740 <= t7 else mp.nan
    t742 = total(t6 * t717, t16 * t741)
    t743 = total(t0, -t742)
    t744 = mp.log(t743) if t743 >= 0 else mp.nan
    t745 = total(t693, t744)
    t746 = abs(t715)
    t747 = less(t7, t746)
    t748 = t6 / t743 if t743 else mp.nan
    t749 = t748 / t5 if t5 else mp.nan
    t750 = t715 * t749
    t751 = less(t750, t2)
    t752 = t747 if t747 < t751 else t751 if t751 <= t747 else mp.nan
    t753 = t2 if t752 == 1 else t749 if t752 == 0 else mp.nan
    t754 = t711 * t753
    t755 = total(t0, -t754)
    t756 = t753 / t755 if t755 else mp.nan
    t757 = total(t705, t756)
    t758 = -t757
    t759 = t756 * t756
    t760 = total(t708, t759)
    t761 = t758 / t760 if t760 else mp.nan
    t762 = t11 if t11 > t761 else t761 if t761 >= t11 else mp.nan
    t763 = t7 if t7 < t762 else t762 if t762 <= t7 else mp.nan
    t764 = mp.log(t755) if t755 >= 0 else mp.nan
    t765 = total(t713, t764)
    t766 = mp.exp(capped(t765))
    t767 = t763 * t766
    t768 = t11 if t11 > t767 else t767 if t767 >= t11 else mp.nan
    t769 = t7 if t7 < t768 else t768 if t768 <= t7 else mp.nan
    t770 = abs(t739)
    t771 = less(t7, t770)
    t772 = t16 / t743 if t743 else mp.nan
    t773 = t772 / t5 if t5 else mp.nan
    t774 = t739 * t773
    t775 = less(t774, t2)
    t776 = t771 if t771 < t775 else t775 if t775 <= t771 else mp.nan
    t777 = t2 if t776 == 1 else t773 if t776 == 0 else mp.nan
    t778 = t735 * t777
    t779 = total(t0, -t778)
    t780 = t777 / t779 if t779 else mp.nan
    t781 = total(t729, t780)
    t782 = -t781
    t783 = t780 * t780
    t784 = total(t732, t783)
    t785 = t782 / t784 if t784 else mp.nan
    t786 = t11 if t11 > t785 else t785 if t785 >= t11 else mp.nan
    t787 = t7 if t7 < t786 else t786 if t786 <= t7 else mp.nan
    t788 = mp.log(t779) if t779 >= 0 else mp.nan
    t789 = total(t737, t788)
    t790 = mp.exp(capped(t789))
    t791 = t787 * t790
    t792 = t11 if t11 > t791 else t791 if t791 >= t11 else mp.nan
    t793 = t7 if t7 < t792 else t792 if t792 <= t7 else mp.nan
    t794 = total(t16 * t769, t6 * t793)
    t795 = total(t0, -t794)
    t796 = mp.log(t795) if t795 >= 0 else mp.nan
    t797 = total(t745, t796)
    t798 = abs(t767)
    t799 = less(t7, t798)
    t800 = t16 / t795 if t795 else mp.nan
    t801 = t800 / t5 if t5 else mp.nan
    t802 = t767 * t801
    t803 = less(t802, t2)
    t804 = t799 if t799 < t803 else t803 if t803 <= t799 else mp.nan
    t805 = t2 if t804 == 1 else t801 if t804 == 0 else mp.nan
    t806 = t763 * t805
    t807 = total(t0, -t806)
    t808 = t805 / t807 if t807 else mp.nan
    t809 = total(t757, t808)
    t810 = -t809
    t811 = t808 * t808
    t812 = total(t760, t811)
    t813 = t810 / t812 if t812 else mp.nan
    t814 = t11 if t11 > t813 else t813 if t813 >= t11 else mp.nan
    t815 = t7 if t7 < t814 else t814 if t814 <= t7 else mp.nan
    t816 = mp.log(t807) if t807 >= 0 else mp.nan
    t817 = total(t765, t816)
    t818 = mp.exp(capped(t817))
    t819 = t815 * t818
    t820 = t11 if t11 > t819 else t819 if t819 >= t11 else mp.nan
    t821 = t7 if t7 < t820 else t820 if t820 <= t7 else mp.nan
    t822 = abs(t791)
    t823 = less(t7, t822)
    t824 = t6 / t795 if t795 else mp.nan
    t825 = t824 / t5 if t5 else mp.nan
    t826 = t791 * t825
    t827 = less(t826, t2)
    t828 = t823 if t823 < t827 else t827 if t827 <= t823 else mp.nan
    t829 = t2 if t828 == 1 else t825 if t828 == 0 else mp.nan
    t830 = t787 * t829
    t831 = total(t0, -t830)
    t832 = t829 / t831 if t831 else mp.nan
    t833 = total(t781, t832)
    t834 = -t833
    t835 = t832 * t832
    t836 = total(t784, t835)
    t837 = t834 / t836 if t836 else mp.nan
    t838 = t11 if t11 > t837 else t837 if t837 >= t11 else mp.nan
    t839 = t7 if t7 < t838 else t838 if t838 <= t7 else mp.nan
    t840 = mp.log(t831) if t831 >= 0 else mp.nan
    t841 = total(t789, t840)
    t842 = mp.exp(capped(t841))
    t843 = t839 * t842
    t844 = t11 if t11 > t843 else t843 if t843 >= t11 else mp.nan
    t845 = t7 if t7 < t844 else t844 if t844 <= t7 else mp.nan
    t846 = total(t6 * t821, t16 * t845)
    t847 = total(t0, -t846)
    t848 = mp.log(t847) if t847 >= 0 else mp.nan
    t849 = total(t797, t848)
    t850 = abs(t819)
    t851 = less(t7, t850)
    t852 = t6 / t847 if t847 else mp.nan
    t853 = t852 / t5 if t5 else mp.nan
    t854 = t819 * t853
    t855 = less(t854, t2)
    t856 = t851 if t851 < t855 else t855 if t855 <= t851 else mp.nan
    t857 = t2 if t856 == 1 else t853 if t856 == 0 else mp.nan
    t858 = t815 * t857
    t859 = total(t0, -t858)
    t860 = t857 / t859 if t859 else mp.nan
    t861 = total(t809, t860)
    t862 = -t861
    t863 = t860 * t860
    t864 = total(t812, t863)
    t865 = t862 / t864 if t864 else mp.nan
    t866 = t11 if t11 > t865 else t865 if t865 >= t11 else mp.nan
    t867 = t7 if t7 < t866 else t866 if t866 <= t7 else mp.nan
    t868 = mp.log(t859) if t859 >= 0 else mp.nan
    t869 = total(t817, t868)
    t870 = mp.exp(capped(t869))
    t871 = t867 * t870
    t872 = t11 if t11 > t871 else t871 if t871 >= t11 else mp.nan
    t873 = t7 if t7 < t872 else t872 if t872 <= t7 else mp.nan
    t874 = abs(t843)
    t875 = less(t7, t874)
    t876 = t16 / t847 if t847 else mp.nan
    t877 = t876 / t5 if t5 else mp.nan
    t878 = t843 * t877
    t879 = less(t878, t2)
    t880 = t875 if t875 < t879 else t879 if t879 <= t875 else mp.nan
    t881 = t2 if t880 == 1 else t877 if t880 == 0 else mp.nan
    t882 = t839 * t881
    t883 = total(t0, -t882)
    t884 = t881 / t883 if t883 else mp.nan
    t885 = total(t833, t884)
    t886 = -t885
    t887 = t884 * t884
    t888 = total(t836, t887)
    t889 = t886 / t888 if t888 else mp.nan
    t890 = t11 if t11 > t889 else t889 if t889 >= t11 else mp.nan
    t891 = t7 if t7 < t890 else t890 if t890 <= t7 else mp.nan
    t892 = mp.log(t883) if t883 >= 0 else mp.nan
    t893 = total(t841, t892)
    t894 = mp.exp(capped(t893))
    t895 = t891 * t894
    t896 = t11 if t11 > t895 else t895 if t895 >= t11 else mp.nan
    t897 = t7 if t7 < t896 else t896 if t896 <= t7 else mp.nan
    t898 = total(t16 * t873, t6 * t897)
    t899 = total(t0, -t898)
    t900 = mp.log(t899) if t899 >= 0 else mp.nan
    t901 = total(t849, t900)
    t902 = abs(t871)
    t903 = less(t7, t902)
    t904 = t16 / t899 if t899 else mp.nan
    t905 = t904 / t5 if t5 else mp.nan
    t906 = t871 * t905
    t907 = less(t906, t2)
    t908 = t903 if t903 < t907 else t907 if t907 <= t903 else mp.nan
    t909 = t2 if t908 == 1 else t905 if t908 == 0 else mp.nan
    t910 = t867 * t909
    t911 = total(t0, -t910)
    t912 = t909 / t911 if t911 else mp.nan
    t913 = total(t861, t912)
    t914 = -t913
    t915 = t912 * t912
    t916 = total(t864, t915)
    t917 = t914 / t916 if t916 else mp.nan
    t918 = t11 if t11 > t917 else t917 if t917 >= t11 else mp.nan
    t919 = t7 if t7 < t918 else t918 if t918 <= t7 else mp.nan
    t920 = mp.log(t911) if t911 >= 0 else mp.nan
    t921 = total(t869, t920)
    t922 = mp.exp(capped(t921))
    t923 = t919 * t922
    t924 = t11 if t11 > t923 else t923 if t923 >= t11 else mp.nan
    t925 = t7 if t7 < t924 else t924 if t924 <= t7 else mp.nan
    t926 = abs(t895)
    t927 = less(t7, t926)
    t928 = t6 / t899 if t899 else mp.nan
    t929 = t928 / t5 if t5 else mp.nan
    t930 = t895 * t929
    t931 = less(t930, t2)
    t932 = t927 if t927 < t931 else t931 if t931 <= t927 else mp.nan
    t933 = t2 if t932 == 1 else t929 if t932 == 0 else mp.nan
    t934 = t891 * t933
    t935 = total(t0, -t934)
    t936 = t933 / t935 if t935 else mp.nan
    t937 = total(t885, t936)
    t938 = -t937
    t939 = t936 * t936
    t940 = total(t888, t939)
    t941 = t938 / t940 if t940 else mp.nan
    t942 = t11 if t11 > t941 else t941 if t941 >= t11 else mp.nan
    t943 = t7 if t7 < t942 else t942 if t942 <= t7 else mp.nan
    t944 = mp.log(t935) if t935 >= 0 else mp.nan
    t945 = total(t893, t944)
    t946 = mp.exp(capped(t945))
    t947 = t943 * t946
    t948 = t11 if t11 > t947 else t947 if t947 >= t11 else mp.nan
    t949 = t7 if t7 < t948 else t948 if t948 <= t7 else mp.nan
    t950 = total(t6 * t925, t16 * t949)
    t951 = total(t0, -t950)
    t952 = mp.log(t951) if t951 >= 0 else mp.nan
    t953 = total(t901, t952)
    t954 = abs(t923)
    t955 = less(t7, t954)
    t956 = t6 / t951 if t951 else mp.nan
    t957 = t956 / t5 if t5 else mp.nan
    t958 = t923 * t957
    t959 = less(t958, t2)
    t960 = t955 if t955 < t959 else t959 if t959 <= t955 else mp.nan
    t961 = t2 if t960 == 1 else t957 if t960 == 0 else mp.nan
    t962 = t919 * t961
    t963 = total(t0, -t962)
    t964 = t961 / t963 if t963 else mp.nan
    t965 = total(t913, t964)
    t966 = -t965
    t967 = t964 * t964
    t968 = total(t916, t967)
    t969 = t966 / t968 if t968 else mp.nan
    t970 = t11 if t11 > t969 else t969 if t969 >= t11 else mp.nan
    t971 = t7 if t7 < t970 else t970 if t970 <= t7 else mp.nan
    t972 = mp.log(t963) if t963 >= 0 else mp.nan
    t973 = total(t921, t972)
    t974 = mp.exp(capped(t973))
    t975 = t971 * t974
    t976 = t11 if t11 > t975 else t975 if t975 >= t11 else mp.nan
    t977 = t7 if t7 < t976 else t976 if t976 <= t7 else mp.nan
    t978 = abs(t947)
    t979 = less(t7, t978)
    t980 = t16 / t951 if t951 else mp.nan
    t981 = t980 / t5 if t5 else mp.nan
    t982 = t947 * t981
    t983 = less(t982, t2)
    t984 = t979 if t979 < t983 else t983 if t983 <= t979 else mp.nan
    t985 = t2 if t984 == 1 else t981 if t984 == 0 else mp.nan
    t986 = t943 * t985
    t987 = total(t0, -t986)
    t988 = t985 / t987 if t987 else mp.nan
    t989 = total(t937, t988)
    t990 = -t989
    t991 = t988 * t988
    t992 = total(t940, t991)
    t993 = t990 / t992 if t992 else mp.nan
    t994 = t11 if t11 > t993 else t993 if t993 >= t11 else mp.nan
    t995 = t7 if t7 < t994 else t994 if t994 <= t7 else mp.nan
    t996 = mp.log(t987) if t987 >= 0 else mp.nan
    t997 = total(t945, t996)
    t998 = mp.exp(capped(t997))
    t999 = t995 * t998
    t1000 = t11 if t11 > t999 else t999 if t999 >= t11 else mp.nan
    t1001 = t7 if t7 < t1000 else t1000 if t1000 <= t7 else mp.nan
    t1002 = total(t16 * t977, t6 * t1001)
    t1003 = total(t0, -t1002)
    t1004 = mp.log(t1003) if t1003 >= 0 else mp.nan
    t1005 = total(t953, t1004)
    t1006 = abs(t975)
    t1007 = less(t7, t1006)
    t1008 = t16 / t1003 if t1003 else mp.nan
    t1009 = t1008 / t5 if t5 else mp.nan
    t1010 = t975 * t1009
    t1011 = less(t1010, t2)
    t1012 = t1007 if t1007 < t1011 else t1011 if t1011 <= t1007 else mp.nan
    t1013 = t2 if t1012 == 1 else t1009 if t1012 == 0 else mp.nan
    t1014 = t971 * t1013
    t1015 = total(t0, -t1014)
    t1016 = t1013 / t1015 if t1015 else mp.nan
    t1017 = total(t965, t1016)
    t1018 = -t1017
    t1019 = t1016 * t1016
    t1020 = total(t968, t1019)
    t1021 = t1018 / t1020 if t1020 else mp.nan
    t1022 = t11 if t11 > t1021 else t1021 if t1021 >= t11 else mp.nan
    t1023 = t7 if t7 < t1022 else t1022 if t1022 <= t7 else mp.nan
    t1024 = mp.log(t1015) if t1015 >= 0 else mp.nan
    t1025 = total(t973, t1024)
    t1026 = mp.exp(capped(t1025))
    t1027 = t1023 * t1026
    t1028 = t11 if t11 > t1027 else t1027 if t1027 >= t11 else mp.nan
    t1029 = t7 if t7 < t1028 else t1028 if t1028 <= t7 else mp.nan
    t1030 = abs(t999)
    t1031 = less(t7, t1030)
    t1032 = t6 / t1003 if t1003 else mp.nan
    t1033 = t1032 / t5 if t5 else mp.nan
    t1034 = t999 * t1033
    t1035 = less(t1034, t2)
    t1036 = t1031 if t1031 < t1035 else t1035 if t1035 <= t1031 else mp.nan
    t1037 = t2 if t1036 == 1 else t1033 if t1036 == 0 else mp.nan
    t1038 = t995 * t1037
    t1039 = total(t0, -t1038)
    t1040 = t1037 / t1039 if t1039 else mp.nan
    t1041 = total(t989, t1040)
    t1042 = -t1041
    t1043 = t1040 * t1040
    t1044 = total(t992, t1043)
    t1045 = t1042 / t1044 if t1044 else mp.nan
    t1046 = t11 if t11 > t1045 else t1045 if t1045 >= t11 else mp.nan
    t1047 = t7 if t7 < t1046 else t1046 if t1046 <= t7 else mp.nan
    t1048 = mp.log(t1039) if t1039 >= 0 else mp.nan
    t1049 = total(t997, t1048)
    t1050 = mp.exp(capped(t1049))
    t1051 = t1047 * t1050
    t1052 = t11 if t11 > t1051 else t1051 if t1051 >= t11 else mp.nan
    t1053 = t7 if t7 < t1052 else t1052 if t1052 <= t7 else mp.nan
    t1054 = total(t6 * t1029, t16 * t1053)
    t1055 = total(t0, -t1054)
    t1056 = mp.log(t1055) if t1055 >= 0 else mp.nan
    t1057 = total(t1005, t1056)
    t1058 = abs(t1027)
    t1059 = less(t7, t1058)
    t1060 = t6 / t1055 if t1055 else mp.nan
    t1061 = t1060 / t5 if t5 else mp.nan
    t1062 = t1027 * t1061
    t1063 = less(t1062, t2)
    t1064 = t1059 if t1059 < t1063 else t1063 if t1063 <= t1059 else mp.nan
    t1065 = t2 if t1064 == 1 else t1061 if t1064 == 0 else mp.nan
    t1066 = t1023 * t1065
    t1067 = total(t0, -t1066)
    t1068 = t1065 / t1067 if t1067 else mp.nan
    t1069 = total(t1017, t1068)
    t1070 = -t1069
    t1071 = t1068 * t1068
    t1072 = total(t1020, t1071)
    t1073 = t1070 / t1072 if t1072 else mp.nan
    t1074 = t11 if t11 > t1073 else t1073 if t1073 >= t11 else mp.nan
    t1075 = t7 if t7 < t1074 else t1074 if t1074 <= t7 else mp.nan
    t1076 = mp.log(t1067) if t1067 >= 0 else mp.nan
    t1077 = total(t1025, t1076)
    t1078 = mp.exp(capped(t1077))
    t1079 = t1075 * t1078
    t1080 = t11 if t11 > t1079 else t1079 if t1079 >= t11 else mp.nan
    t1081 = t7 if t7 < t1080 else t1080 if t1080 <= t7 else mp.nan
    t1082 = abs(t1051)
    t1083 = less(t7, t1082)
    t1084 = t16 / t1055 if t1055 else mp.nan
    t1085 = t1084 / t5 if t5 else mp.nan
    t1086 = t1051 * t1085
    t1087 = less(t1086, t2)
    t1088 = t1083 if t1083 < t1087 else t1087 if t1087 <= t1083 else mp.nan
    t1089 = t2 if t1088 == 1 else t1085 if t1088 == 0 else mp.nan
    t1090 = t1047 * t1089
    t1091 = total(t0, -t1090)
    t1092 = t1089 / t1091 if t1091 else mp.nan
    t1093 = total(t1041, t1092)
    t1094 = -t1093
    t1095 = t1092 * t1092
    t1096 = total(t1044, t1095)
    t1097 = t1094 / t1096 if t1096 else mp.nan
    t1098 = t11 if t11 > t1097 else t1097 if t1097 >= t11 else mp.nan
    t1099 = t7 if t7 < t1098 else t1098 if t1098 <= t7 else mp.nan
    t1100 = mp.log(t1091) if t1091 >= 0 else mp.nan
    t1101 = total(t1049, t1100)
    t1102 = mp.exp(capped(t1101))
    t1103 = t1099 * t1102
    t1104 = t11 if t11 > t1103 else t1103 if t1103 >= t11 else mp.nan
    t1105 = t7 if t7 < t1104 else t1104 if t1104 <= t7 else mp.nan
    t1106 = total(t16 * t1081, t6 * t1105)
    t1107 = total(t0, -t1106)
    t1108 = mp.log(t1107) if t1107 >= 0 else mp.nan
    t1109 = total(t1057, t1108)
    t1110 = abs(t1079)
    t1111 = less(t7, t1110)
    t1112 = t16 / t1107 if t1107 else mp.nan
    t1113 = t1112 / t5 if t5 else mp.nan
    t1114 = t1079 * t1113
    t1115 = less(t1114, t2)
    t1116 = t1111 if t1111 < t1115 else t1115 if t1115 <= t1111 else mp.nan
    t1117 = t2 if t1116 == 1 else t1113 if t1116 == 0 else mp.nan
    t1118 = t1075 * t1117
    t1119 = total(t0, -t1118)
    t1120 = t1117 / t1119 if t1119 else mp.nan
    t1121 = total(t1069, t1120)
    t1122 = -t1121
    t1123 = t1120 * t1120
    t1124 = total(t1072, t1123)
    t1125 = t1122 / t1124 if t1124 else mp.nan
    t1126 = t11 if t11 > t1125 else t1125 if t1125 >= t11 else mp.nan
    t1127 = t7 if t7 < t1126 else t1126 if t1126 <= t7 else mp.nan
    t1128 = mp.log(t1119) if t1119 >= 0 else mp.nan
    t1129 = total(t1077, t1128)
    t1130 = mp.exp(capped(t1129))
    t1131 = t1127 * t1130
    t1132 = t11 if t11 > t1131 else t1131 if t1131 >= t11 else mp.nan
    t1133 = t7 if t7 < t1132 else t1132 if t1132 <= t7 else mp.nan
    t1134 = abs(t1103)
    t1135 = less(t7, t1134)
    t1136 = t6 / t1107 if t1107 else mp.nan
    t1137 = t1136 / t5 if t5 else mp.nan
    t1138 = t1103 * t1137
    t1139 = less(t1138, t2)
    t1140 = t1135 if t1135 < t1139 else t1139 if t1139 <= t1135 else mp.nan
    t1141 = t2 if t1140 == 1 else t1137 if t1140 == 0 else mp.nan
    t1142 = t1099 * t1141
    t1143 = total(t0, -t1142)
    t1144 = t1141 / t1143 if t1143 else mp.nan
    t1145 = total(t1093, t1144)
    t1146 = -t1145
    t1147 = t1144 * t1144
    t1148 = total(t1096, t1147)
    t1149 = t1146 / t1148 if t1148 else mp.nan
    t1150 = t11 if t11 > t1149 else t1149 if t1149 >= t11 else mp.nan
    t1151 = t7 if t7 < t1150 else t1150 if t1150 <= t7 else mp.nan
    t1152 = mp.log(t1143) if t1143 >= 0 else mp.nan
    t1153 = total(t1101, t1152)
    t1154 = mp.exp(capped(t1153))
    t1155 = t1151 * t1154
    t1156 = t11 if t11 > t1155 else t1155 if t1155 >= t11 else mp.nan
    t1157 = t7 if t7 < t1156 else t1156 if t1156 <= t7 else mp.nan
    t1158 = total(t6 * t1133, t16 * t1157)
    t1159 = total(t0, -t1158)
    t1160 = mp.log(t1159) if t1159 >= 0 else mp.nan
    t1161 = total(t1109, t1160)
    t1162 = abs(t1131)
    t1163 = less(t7, t1162)
    t1164 = t6 / t1159 if t1159 else mp.nan
    t1165 = t1164 / t5 if t5 else mp.nan
    t1166 = t1131 * t1165
    t1167 = less(t1166, t2)
    t1168 = t1163 if t1163 < t1167 else t1167 if t1167 <= t1163 else mp.nan
    t1169 = t2 if t1168 == 1 else t1165 if t1168 == 0 else mp.nan
    t1170 = t1127 * t1169
    t1171 = total(t0, -t1170)
    t1172 = t1169 / t1171 if t1171 else mp.nan
    t1173 = total(t1121, t1172)
    t1174 = -t1173
    t1175 = t1172 * t1172
    t1176 = total(t1124, t1175)
    t1177 = t1174 / t1176 if t1176 else mp.nan
    t1178 = t11 if t11 > t1177 else t1177 if t1177 >= t11 else mp.nan
    t1179 = t7 if t7 < t1178 else t1178 if t1178 <= t7 else mp.nan
    t1180 = mp.log(t1171) if t1171 >= 0 else mp.nan
    t1181 = total(t1129, t1180)
    t1182 = mp.exp(capped(t1181))
    t1183 = t1179 * t1182
    t1184 = t11 if t11 > t1183 else t1183 if t1183 >= t11 else mp.nan
    t1185 = t7 if t7 < t1184 else t1184 if t1184 <= t7 else mp.nan
    t1186 = abs(t1155)
    t1187 = less(t7, t1186)
    t1188 = t16 / t1159 if t1159 else mp.nan
    t1189 = t1188 / t5 if t5 else mp.nan
    t1190 = t1155 * t1189
    t1191 = less(t1190, t2)
    t1192 = t1187 if t1187 < t1191 else t1191 if t1191 <= t1187 else mp.nan
    t1193 = t2 if t1192 == 1 else t1189 if t1192 == 0 else mp.nan
    t1194 = t1151 * t1193
    t1195 = total(t0, -t1194)
    t1196 = t1193 / t1195 if t1195 else mp.nan
    t1197 = total(t1145, t1196)
    t1198 = -t1197
    t1199 = t1196 * t1196
    t1200 = total(t1148, t1199)
    t1201 = t1198 / t1200 if t1200 else mp.nan
    t1202 = t11 if t11 > t1201 else t1201 if t1201 >= t11 else mp.nan
    t1203 = t7 if t7 < t1202 else t1202 if t1202 <= t7 else mp.nan
    t1204 = mp.log(t1195) if t1195 >= 0 else mp.nan
    t1205 = total(t1153, t1204)
    t1206 = mp.exp(capped(t1205))
    t1207 = t1203 * t1206
    t1208 = t11 if t11 > t1207 else t1207 if t1207 >= t11 else mp.nan
    t1209 = t7 if t7 < t1208 else t1208 if t1208 <= t7 else mp.nan
    t1210 = total(t16 * t1185, t6 * t1209)
    t1211 = total(t0, -t1210)
    t1212 = mp.log(t1211) if t1211 >= 0 else mp.nan
    t1213 = total(t1161, t1212)
    t1214 = abs(t1183)
    t1215 = less(t7, t1214)
    t1216 = t16 / t1211 if t1211 else mp.nan
    t1217 = t1216 / t5 if t5 else mp.nan
    t1218 = t1183 * t1217
    t1219 = less(t1218, t2)
    t1220 = t1215 if t1215 < t1219 else t1219 if t1219 <= t1215 else mp.nan
    t1221 = t2 if t1220 == 1 else t1217 if t1220 == 0 else mp.nan
    t1222 = t1179 * t1221
    t1223 = total(t0, -t1222)
    t1224 = t1221 / t1223 if t1223 else mp.nan
    t1225 = total(t1173, t1224)
    t1226 = -t1225
    t1227 = t1224 * t1224
    t1228 = total(t1176, t1227)
    t1229 = t1226 / t1228 if t1228 else mp.nan
    t1230 = t11 if t11 > t1229 else t1229 if t1229 >= t11 else mp.nan
    t1231 = t7 if t7 < t1230 else t1230 if t1230 <= t7 else mp.nan
    t1232 = mp.log(t1223) if t1223 >= 0 else mp.nan
    t1233 = total(t1181, t1232)
    t1234 = mp.exp(capped(t1233))
    t1235 = t1231 * t1234
    t1236 = t11 if t11 > t1235 else t1235 if t1235 >= t11 else mp.nan
    t1237 = t7 if t7 < t1236 else t1236 if t1236 <= t7 else mp.nan
    t1238 = abs(t1207)
    t1239 = less(t7, t1238)
    t1240 = t6 / t1211 if t1211 else mp.nan
    t1241 = t1240 / t5 if t5 else mp.nan
    t1242 = t1207 * t1241
    t1243 = less(t1242, t2)
    t1244 = t1239 if t1239 < t1243 else t1243 if t1243 <= t1239 else mp.nan
    t1245 = t2 if t1244 == 1 else t1241 if t1244 == 0 else mp.nan
    t1246 = t1203 * t1245
    t1247 = total(t0, -t1246)
    t1248 = t1245 / t1247 if t1247 else mp.nan
    t1249 = total(t1197, t1248)
    t1250 = -t1249
    t1251 = t1248 * t1248
    t1252 = total(t1200, t1251)
    t1253 = t1250 / t1252 if t1252 else mp.nan
    t1254 = t11 if t11 > t1253 else t1253 if t1253 >= t11 else mp.nan
    t1255 = t7 if t7 < t1254 else t1254 if t1254 <= t7 else mp.nan
    t1256 = mp.log(t1247) if t1247 >= 0 else mp.nan
    t1257 = total(t1205, t1256)
    t1258 = mp.exp(capped(t1257))
    t1259 = t1255 * t1258
    t1260 = t11 if t11 > t1259 else t1259 if t1259 >= t11 else mp.nan
    t1261 = t7 if t7 < t1260 else t1260 if t1260 <= t7 else mp.nan
    t1262 = total(t6 * t1237, t16 * t1261)
    t1263 = total(t0, -t1262)
    t1264 = mp.log(t1263) if t1263 >= 0 else mp.nan
    t1265 = total(t1213, t1264)
    t1266 = abs(t1235)
    t1267 = less(t7, t1266)
    t1268 = t6 / t1263 if t1263 else mp.nan
    t1269 = t1268 / t5 if t5 else mp.nan
    t1270 = t1235 * t1269
    t1271 = less(t1270, t2)
    t1272 = t1267 if t1267 < t1271 else t1271 if t1271 <= t1267 else mp.nan
    t1273 = t2 if t1272 == 1 else t1269 if t1272 == 0 else mp.nan
    t1274 = t1231 * t1273
    t1275 = total(t0, -t1274)
    t1276 = t1273 / t1275 if t1275 else mp.nan
    t1277 = total(t1225, t1276)
    t1278 = -t1277
    t1279 = t1276 * t1276
    t1280 = total(t1228, t1279)
    t1281 = t1278 / t1280 if t1280 else mp.nan
    t1282 = t11 if t11 > t1281 else t1281 if t1281 >= t11 else mp.nan
    t1283 = t7 if t7 < t1282 else t1282 if t1282 <= t7 else mp.nan
    t1284 = mp.log(t1275) if t1275 >= 0 else mp.nan
    t1285 = total(t1233, t1284)
    t1286 = mp.exp(capped(t1285))
    t1287 = t1283 * t1286
    t1288 = t11 if t11 > t1287 else t1287 if t1287 >= t11 else mp.nan
    t1289 = t7 if t7 < t1288 else t1288 if t1288 <= t7 else mp.nan
    t1290 = abs(t1259)
    t1291 = less(t7, t1290)
    t1292 = t16 / t1263 if t1263 else mp.nan
    t1293 = t1292 / t5 if t5 else mp.nan
    t1294 = t1259 * t1293
    t1295 = less(t1294, t2)
    t1296 = t1291 if t1291 < t1295 else t1295 if t1295 <= t1291 else mp.nan
    t1297 = t2 if t1296 == 1 else t1293 if t1296 == 0 else mp.nan
    t1298 = t1255 * t1297
    t1299 = total(t0, -t1298)
    t1300 = t1297 / t1299 if t1299 else mp.nan
    t1301 = total(t1249, t1300)
    t1302 = -t1301
    t1303 = t1300 * t1300
    t1304 = total(t1252, t1303)
    t1305 = t1302 / t1304 if t1304 else mp.nan
    t1306 = t11 if t11 > t1305 else t1305 if t1305 >= t11 else mp.nan
    t1307 = t7 if t7 < t1306 else t1306 if t1306 <= t7 else mp.nan
    t1308 = mp.log(t1299) if t1299 >= 0 else mp.nan
    t1309 = total(t1257, t1308)
    t1310 = mp.exp(capped(t1309))
    t1311 = t1307 * t1310
    t1312 = t11 if t11 > t1311 else t1311 if t1311 >= t11 else mp.nan
    t1313 = t7 if t7 < t1312 else t1312 if t1312 <= t7 else mp.nan
    t1314 = total(t16 * t1289, t6 * t1313)
    t1315 = total(t0, -t1314)
    t1316 = mp.log(t1315) if t1315 >= 0 else mp.nan
    t1317 = total(t1265, t1316)
    t1318 = abs(t1287)
    t1319 = less(t7, t1318)
    t1320 = t16 / t1315 if t1315 else mp.nan
    t1321 = t1320 / t5 if t5 else mp.nan
    t1322 = t1287 * t1321
    t1323 = less(t1322, t2)
    t1324 = t1319 if t1319 < t1323 else t1323 if t1323 <= t1319 else mp.nan
    t1325 = t2 if t1324 == 1 else t1321 if t1324 == 0 else mp.nan
    t1326 = t1283 * t1325
    t1327 = total(t0, -t1326)
    t1328 = t1325 / t1327 if t1327 else mp.nan
    t1329 = total(t1277, t1328)
    t1330 = -t1329
    t1331 = t1328 * t1328
    t1332 = total(t1280, t1331)
    t1333 = t1330 / t1332 if t1332 else mp.nan
    t1334 = t11 if t11 > t1333 else t1333 if t1333 >= t11 else mp.nan
    t1335 = t7 if t7 < t1334 else t1334 if t1334 <= t7 else mp.nan
    t1336 = mp.log(t1327) if t1327 >= 0 else mp.nan
    t1337 = total(t1285, t1336)
    t1338 = mp.exp(capped(t1337))
    t1339 = t1335 * t1338
    t1340 = t11 if t11 > t1339 else t1339 if t1339 >= t11 else mp.nan
    t1341 = t7 if t7 < t1340 else t1340 if t1340 <= t7 else mp.nan
    t1342 = abs(t1311)
    t1343 = less(t7, t1342)
    t1344 = t6 / t1315 if t1315 else mp.nan
    t1345 = t1344 / t5 if t5 else mp.nan
    t1346 = t1311 * t1345
    t1347 = less(t1346, t2)
    t1348 = t1343 if t1343 < t1347 else t1347 if t1347 <= t1343 else mp.nan
    t1349 = t2 if t1348 == 1 else t1345 if t1348 == 0 else mp.nan
    t1350 = t1307 * t1349
    t1351 = total(t0, -t1350)
    t1352 = t1349 / t1351 if t1351 else mp.nan
    t1353 = total(t1301, t1352)
    t1354 = -t1353
    t1355 = t1352 * t1352
    t1356 = total(t1304, t1355)
    t1357 = t1354 / t1356 if t1356 else mp.nan
    t1358 = t11 if t11 > t1357 else t1357 if t1357 >= t11 else mp.nan
    t1359 = t7 if t7 < t1358 else t1358 if t1358 <= t7 else mp.nan
    t1360 = mp.log(t1351) if t1351 >= 0 else mp.nan
    t1361 = total(t1309, t1360)
    t1362 = mp.exp(capped(t1361))
    t1363 = t1359 * t1362
    t1364 = t11 if t11 > t1363 else t1363 if t1363 >= t11 else mp.nan
    t1365 = t7 if t7 < t1364 else t1364 if t1364 <= t7 else mp.nan
    t1366 = total(t6 * t1341, t16 * t1365)
    t1367 = total(t0, -t1366)
    t1368 = mp.log(t1367) if t1367 >= 0 else mp.nan
    t1369 = total(t1317, t1368)
    t1370 = abs(t1339)
    t1371 = less(t7, t1370)
    t1372 = t6 / t1367 if t1367 else mp.nan
    t1373 = t1372 / t5 if t5 else mp.nan
    t1374 = t1339 * t1373
    t1375 = less(t1374, t2)
    t1376 = t1371 if t1371 < t1375 else t1375 if t1375 <= t1371 else mp.nan
    t1377 = t2 if t1376 == 1 else t1373 if t1376 == 0 else mp.nan
    t1378 = t1335 * t1377
    t1379 = total(t0, -t1378)
    t1380 = t1377 / t1379 if t1379 else mp.nan
    t1381 = total(t1329, t1380)
    t1382 = -t1381
    t1383 = t1380 * t1380
    t1384 = total(t1332, t1383)
    t1385 = t1382 / t1384 if t1384 else mp.nan
    t1386 = t11 if t11 > t1385 else t1385 if t1385 >= t11 else mp.nan
    t1387 = t7 if t7 < t1386 else t1386 if t1386 <= t7 else mp.nan
    t1388 = mp.log(t1379) if t1379 >= 0 else mp.nan
    t1389 = total(t1337, t1388)
    t1390 = mp.exp(capped(t1389))
    t1391 = t1387 * t1390
    t1392 = t11 if t11 > t1391 else t1391 if t1391 >= t11 else mp.nan
    t1393 = t7 if t7 < t1392 else t1392 if t1392 <= t7 else mp.nan
    t1394 = abs(t1363)
    t1395 = less(t7, t1394)
    t1396 = t16 / t1367 if t1367 else mp.nan
    t1397 = t1396 / t5 if t5 else mp.nan
    t1398 = t1363 * t1397
    t1399 = less(t1398, t2)
    t1400 = t1395 if t1395 < t1399 else t1399 if t1399 <= t1395 else mp.nan
    t1401 = t2 if t1400 == 1 else t1397 if t1400 == 0 else mp.nan
    t1402 = t1359 * t1401
    t1403 = total(t0, -t1402)
    t1404 = t1401 / t1403 if t1403 else mp.nan
    t1405 = total(t1353, t1404)
    t1406 = -t1405
    t1407 = t1404 * t1404
    t1408 = total(t1356, t1407)
    t1409 = t1406 / t1408 if t1408 else mp.nan
    t1410 = t11 if t11 > t1409 else t1409 if t1409 >= t11 else mp.nan
    t1411 = t7 if t7 < t1410 else t1410 if t1410 <= t7 else mp.nan
    t1412 = mp.log(t1403) if t1403 >= 0 else mp.nan
    t1413 = total(t1361, t1412)
    t1414 = mp.exp(capped(t1413))
    t1415 = t1411 * t1414
    t1416 = t11 if t11 > t1415 else t1415 if t1415 >= t11 else mp.nan
    t1417 = t7 if t7 < t1416 else t1416 if t1416 <= t7 else mp.nan
    t1418 = total(t16 * t1393, t6 * t1417)
    t1419 = total(t0, -t1418)
    t1420 = mp.log(t1419) if t1419 >= 0 else mp.nan
    t1421 = total(t1369, t1420)
    t1422 = abs(t1391)
    t1423 = less(t7, t1422)
    t1424 = t16 / t1419 if t1419 else mp.nan
    t1425 = t1424 / t5 if t5 else mp.nan
    t1426 = t1391 * t1425
    t1427 = less(t1426, t2)
    t1428 = t1423 if t1423 < t1427 else t1427 if t1427 <= t1423 else mp.nan
    t1429 = t2 if t1428 == 1 else t1425 if t1428 == 0 else mp.nan
    t1430 = t1387 * t1429
    t1431 = total(t0, -t1430)
    t1432 = t1429 / t1431 if t1431 else mp.nan
    t1433 = total(t1381, t1432)
    t1434 = -t1433
    t1435 = t1432 * t1432
    t1436 = total(t1384, t1435)
    t1437 = t1434 / t1436 if t1436 else mp.nan
    t1438 = t11 if t11 > t1437 else t1437 if t1437 >= t11 else mp.nan
    t1439 = t7 if t7 < t1438 else t1438 if t1438 <= t7 else mp.nan
    t1440 = mp.log(t1431) if t1431 >= 0 else mp.nan
    t1441 = total(t1389, t1440)
    t1442 = mp.exp(capped(t1441))
    t1443 = t1439 * t1442
    t1444 = t11 if t11 > t1443 else t1443 if t1443 >= t11 else mp.nan
    t1445 = t7 if t7 < t1444 else t1444 if t1444 <= t7 else mp.nan
    t1446 = abs(t1415)
    t1447 = less(t7, t1446)
    t1448 = t6 / t1419 if t1419 else mp.nan
    t1449 = t1448 / t5 if t5 else mp.nan
    t1450 = t1415 * t1449
    t1451 = less(t1450, t2)
    t1452 = t1447 if t1447 < t1451 else t1451 if t1451 <= t1447 else mp.nan
    t1453 = t2 if t1452 == 1 else t1449 if t1452 == 0 else mp.nan
    t1454 = t1411 * t1453
    t1455 = total(t0, -t1454)
    t1456 = t1453 / t1455 if t1455 else mp.nan
    t1457 = total(t1405, t1456)
    t1458 = -t1457
    t1459 = t1456 * t1456
    t1460 = total(t1408, t1459)
    t1461 = t1458 / t1460 if t1460 else mp.nan
    t1462 = t11 if t11 > t1461 else t1461 if t1461 >= t11 else mp.nan
    t1463 = t7 if t7 < t1462 else t1462 if t1462 <= t7 else mp.nan
    t1464 = mp.log(t1455) if t1455 >= 0 else mp.nan
    t1465 = total(t1413, t1464)
    t1466 = mp.exp(capped(t1465))
    t1467 = t1463 * t1466
    t1468 = t11 if t11 > t1467 else t1467 if t1467 >= t11 else mp.nan
    t1469 = t7 if t7 < t1468 else t1468 if t1468 <= t7 else mp.nan
    t1470 = total(t6 * t1445, t16 * t1469)
    t1471 = total(t0, -t1470)
    t1472 = mp.log(t1471) if t1471 >= 0 else mp.nan
    t1473 = total(t1421, t1472)
    t1474 = abs(t1443)
    t1475 = less(t7, t1474)
    t1476 = t6 / t1471 if t1471 else mp.nan
    t1477 = t1476 / t5 if t5 else mp.nan
    t1478 = t1443 * t1477
    t1479 = less(t1478, t2)
    t1480 = t1475 if t1475 < t1479 else t1479 if t1479 <= t1475 else mp.nan
    t1481 = t2 if t1480 == 1 else t1477 if t1480 == 0 else mp.nan
    t1482 = t1439 * t1481
    t1483 = total(t0, -t1482)
    t1484 = t1481 / t1483 if t1483 else mp.nan
    t1485 = total(t1433, t1484)
    t1486 = -t1485
    t1487 = t1484 * t1484
    t1488 = total(t1436, t1487)
    t1489 = t1486 / t1488 if t1488 else mp.nan
    t1490 = t11 if t11 > t1489 else t1489 if t1489 >= t11 else mp.nan
    t1491 = t7 if t7 < t1490 else t1490 if t1490 <= t7 else mp.nan
    t1492 = mp.log(t1483) if t1483 >= 0 else mp.nan
    t1493 = total(t1441, t1492)
    t1494 = mp.exp(capped(t1493))
    t1495 = t1491 * t1494
    t1496 = t11 if t11 > t1495 else t1495 if t1495 >= t11 else mp.nan
    t1497 = t7 if t7 < t1496 else t1496 if t1496 <= t7 else mp.nan
    t1498 = abs(t1467)
    t1499 = less(t7, t1498)
    t1500 = t16 / t1471 if t1471 else mp.nan
    t1501 = t1500 / t5 if t5 else mp.nan
    t1502 = t1467 * t1501
    t1503 = less(t1502, t2)
    t1504 = t1499 if t1499 < t1503 else t1503 if t1503 <= t1499 else mp.nan
    t1505 = t2 if t1504 == 1 else t1501 if t1504 == 0 else mp.nan
    t1506 = t1463 * t1505
    t1507 = total(t0, -t1506)
    t1508 = t1505 / t1507 if t1507 else mp.nan
    t1509 = total(t1457, t1508)
    t1510 = -t1509
    t1511 = t1508 * t1508
    t1512 = total(t1460, t1511)
    t1513 = t1510 / t1512 if t1512 else mp.nan
    t1514 = t11 if t11 > t1513 else t1513 if t1513 >= t11 else mp.nan
    t1515 = t7 if t7 < t1514 else t1514 if t1514 <= t7 else mp.nan
    t1516 = mp.log(t1507) if t1507 >= 0 else mp.nan
    t1517 = total(t1465, t1516)
    t1518 = mp.exp(capped(t1517))
    t1519 = t1515 * t1518
    t1520 = t11 if t11 > t1519 else t1519 if t1519 >= t11 else mp.nan
    t1521 = t7 if t7 < t1520 else t1520 if t1520 <= t7 else mp.nan
    t1522 = total(t16 * t1497, t6 * t1521)
    t1523 = total(t0, -t1522)
    t1524 = mp.log(t1523) if t1523 >= 0 else mp.nan
    t1525 = total(t1473, t1524)
    t1526 = abs(t1495)
    t1527 = less(t7, t1526)
    t1528 = t16 / t1523 if t1523 else mp.nan
    t1529 = t1528 / t5 if t5 else mp.nan
    t1530 = t1495 * t1529
    t1531 = less(t1530, t2)
    t1532 = t1527 if t1527 < t1531 else t1531 if t1531 <= t1527 else mp.nan
    t1533 = t2 if t1532 == 1 else t1529 if t1532 == 0 else mp.nan
    t1534 = t1491 * t1533
    t1535 = total(t0, -t1534)
    t1536 = t1533 / t1535 if t1535 else mp.nan
    t1537 = total(t1485, t1536)
    t1538 = -t1537
    t1539 = t1536 * t1536
    t1540 = total(t1488, t1539)
    t1541 = t1538 / t1540 if t1540 else mp.nan
    t1542 = t11 if t11 > t1541 else t1541 if t1541 >= t11 else mp.nan
    t1543 = t7 if t7 < t1542 else t1542 if t1542 <= t7 else mp.nan
    t1544 = mp.log(t1535) if t1535 >= 0 else mp.nan
    t1545 = total(t1493, t1544)
    t1546 = mp.exp(capped(t1545))
    t1547 = t1543 * t1546
    t1548 = t11 if t11 > t1547 else t1547 if t1547 >= t11 else mp.nan
    t1549 = t7 if t7 < t1548 else t1548 if t1548 <= t7 else mp.nan
    t1550 = abs(t1519)
    t1551 = less(t7, t1550)
    t1552 = t6 / t1523 if t1523 else mp.nan
    t1553 = t1552 / t5 if t5 else mp.nan
    t1554 = t1519 * t1553
    t1555 = less(t1554, t2)
    t1556 = t1551 if t1551 < t1555 else t1555 if t1555 <= t1551 else mp.nan
    t1557 = t2 if t1556 == 1 else t1553 if t1556 == 0 else mp.nan
    t1558 = t1515 * t1557
    t1559 = total(t0, -t1558)
    t1560 = t1557 / t1559 if t1559 else mp.nan
    t1561 = total(t1509, t1560)
    t1562 = -t1561
    t1563 = t1560 * t1560
    t1564 = total(t1512, t1563)
    t1565 = t1562 / t1564 if t1564 else mp.nan
    t1566 = t11 if t11 > t1565 else t1565 if t1565 >= t11 else mp.nan
    t1567 = t7 if t7 < t1566 else t1566 if t1566 <= t7 else mp.nan
    t1568 = mp.log(t1559) if t1559 >= 0 else mp.nan
    t1569 = total(t1517, t1568)
    t1570 = mp.exp(capped(t1569))
    t1571 = t1567 * t1570
    t1572 = t11 if t11 > t1571 else t1571 if t1571 >= t11 else mp.nan
    t1573 = t7 if t7 < t1572 else t1572 if t1572 <= t7 else mp.nan
    t1574 = total(t6 * t1549, t16 * t1573)
    t1575 = total(t0, -t1574)
    t1576 = mp.log(t1575) if t1575 >= 0 else mp.nan
    t1577 = total(t1525, t1576)
    t1578 = abs(t1547)
    t1579 = less(t7, t1578)
    t1580 = t6 / t1575 if t1575 else mp.nan
    t1581 = t1580 / t5 if t5 else mp.nan
    t1582 = t1547 * t1581
    t1583 = less(t1582, t2)
    t1584 = t1579 if t1579 < t1583 else t1583 if t1583 <= t1579 else mp.nan
    t1585 = t2 if t1584 == 1 else t1581 if t1584 == 0 else mp.nan
    t1586 = t1543 * t1585
    t1587 = total(t0, -t1586)
    t1588 = t1585 / t1587 if t1587 else mp.nan
    t1589 = total(t1537, t1588)
    t1590 = -t1589
    t1591 = t1588 * t1588
    t1592 = total(t1540, t1591)
    t1593 = t1590 / t1592 if t1592 else mp.nan
    t1594 = t11 if t11 > t1593 else t1593 if t1593 >= t11 else mp.nan
    t1595 = t7 if t7 < t1594 else t1594 if t1594 <= t7 else mp.nan
    t1596 = mp.log(t1587) if t1587 >= 0 else mp.nan
    t1597 = total(t1545, t1596)
    t1598 = mp.exp(capped(t1597))
    t1599 = t1595 * t1598
    t1600 = t11 if t11 > t1599 else t1599 if t1599 >= t11 else mp.nan
    t1601 = t7 if t7 < t1600 else t1600 if t1600 <= t7 else mp.nan
    t1602 = abs(t1571)
    t1603 = less(t7, t1602)
    t1604 = t16 / t1575 if t1575 else mp.nan
    t1605 = t1604 / t5 if t5 else mp.nan
    t1606 = t1571 * t1605
    t1607 = less(t1606, t2)
    t1608 = t1603 if t1603 < t1607 else t1607 if t1607 <= t1603 else mp.nan
    t1609 = t2 if t1608 == 1 else t1605 if t1608 == 0 else mp.nan
    t1610 = t1567 * t1609
    t1611 = total(t0, -t1610)
    t1612 = t1609 / t1611 if t1611 else mp.nan
    t1613 = total(t1561, t1612)
    t1614 = -t1613
    t1615 = t1612 * t1612
    t1616 = total(t1564, t1615)
    t1617 = t1614 / t1616 if t1616 else mp.nan
    t1618 = t11 if t11 > t1617 else t1617 if t1617 >= t11 else mp.nan
    t1619 = t7 if t7 < t1618 else t1618 if t1618 <= t7 else mp.nan
    t1620 = mp.log(t1611) if t1611 >= 0 else mp.nan
    t1621 = total(t1569, t1620)
    t1622 = mp.exp(capped(t1621))
    t1623 = t1619 * t1622
    t1624 = t11 if t11 > t1623 else t1623 if t1623 >= t11 else mp.nan
    t1625 = t7 if t7 < t1624 else t1624 if t1624 <= t7 else mp.nan
    t1626 = total(t16 * t1601, t6 * t1625)
    t1627 = total(t0, -t1626)
    t1628 = mp.log(t1627) if t1627 >= 0 else mp.nan
    t1629 = total(t1577, t1628)
    t1630 = mp.exp(capped(t1629))
    t1631 = total(t0, -t1630)
    t1632 = total(t6, t16)
    t1633 = total(t6, t1632)
    t1634 = total(t16, t1633)
    t1635 = total(t6, t1634)
    t1636 = total(t16, t1635)
    t1637 = total(t6, t1636)
    t1638 = total(t16, t1637)
    t1639 = total(t6, t1638)
    t1640 = total(t16, t1639)
    t1641 = total(t6, t1640)
    t1642 = total(t16, t1641)
    t1643 = total(t6, t1642)
    t1644 = total(t16, t1643)
    t1645 = total(t6, t1644)
    t1646 = total(t16, t1645)
    t1647 = total(t6, t1646)
    t1648 = total(t16, t1647)
    t1649 = total(t6, t1648)
    t1650 = total(t16, t1649)
    t1651 = total(t6, t1650)
    t1652 = total(t16, t1651)
    t1653 = total(t6, t1652)
    t1654 = total(t16, t1653)
    t1655 = total(t6, t1654)
    t1656 = total(t16, t1655)
    t1657 = total(t6, t1656)
    t1658 = total(t16, t1657)
    t1659 = total(t6, t1658)
    t1660 = total(t16, t1659)
    t1661 = total(t6, t1660)
    t1662 = total(t16, t1661)
    t1663 = total(t16, t1632)
    t1664 = total(t6, t1663)
    t1665 = total(t16, t1664)
    t1666 = total(t6, t1665)
    t1667 = total(t16, t1666)
    t1668 = total(t6, t1667)
    t1669 = total(t16, t1668)
    t1670 = total(t6, t1669)
    t1671 = total(t16, t1670)
    t1672 = total(t6, t1671)
    t1673 = total(t16, t1672)
    t1674 = total(t6, t1673)
    t1675 = total(t16, t1674)
    t1676 = total(t6, t1675)
    t1677 = total(t16, t1676)
    t1678 = total(t6, t1677)
    t1679 = total(t16, t1678)
    t1680 = total(t6, t1679)
    t1681 = total(t16, t1680)
    t1682 = total(t6, t1681)
    t1683 = total(t16, t1682)
    t1684 = total(t6, t1683)
    t1685 = total(t16, t1684)
    t1686 = total(t6, t1685)
    t1687 = total(t16, t1686)
    t1688 = total(t6, t1687)
    t1689 = total(t16, t1688)
    t1690 = total(t6, t1689)
    t1691 = total(t16, t1690)
    t1692 = total(t6, t1691)
    t1693 = total(t0 * t1662, t0 * t1692)
    t1694 = total(t1631, -t1693)
    t1695 = total(t0 * t6, t0 * t16)
    t1696 = t1695 * t1695
    t1697 = total(t0 * t16, t0 * t6)
    t1698 = t1697 * t1697
    t1699 = total(t1696, t1698)
    t1700 = total(t1696, t1699)
    t1701 = total(t1698, t1700)
    t1702 = total(t1696, t1701)
    t1703 = total(t1698, t1702)
    t1704 = total(t1696, t1703)
    t1705 = total(t1698, t1704)
    t1706 = total(t1696, t1705)
    t1707 = total(t1698, t1706)
    t1708 = total(t1696, t1707)
    t1709 = total(t1698, t1708)
    t1710 = total(t1696, t1709)
    t1711 = total(t1698, t1710)
    t1712 = total(t1696, t1711)
    t1713 = total(t1698, t1712)
    t1714 = total(t1696, t1713)
    t1715 = total(t1698, t1714)
    t1716 = total(t1696, t1715)
    t1717 = total(t1698, t1716)
    t1718 = total(t1696, t1717)
    t1719 = total(t1698, t1718)
    t1720 = total(t1696, t1719)
    t1721 = total(t1698, t1720)
    t1722 = total(t1696, t1721)
    t1723 = total(t1698, t1722)
    t1724 = total(t1696, t1723)
    t1725 = total(t1698, t1724)
    t1726 = total(t1696, t1725)
    t1727 = total(t1698, t1726)
    t1728 = total(t1696, t1727)
    t1729 = total(t1698, t1728)
    t1730 = mp.sqrt(t1729) if t1729 >= 0 else mp.nan
    t1731 = equal(t1694, t1730)
    t1732 = total(t1694, -t1730)
    t1733 = t2 if t1731 == 1 else t1732 if t1731 == 0 else mp.nan
    t1734 = -t1693
    t1735 = mp.sqrt(t5) if t5 >= 0 else mp.nan
    t1736 = t6 * t6
    t1737 = t16 * t16
    t1738 = total(t1736, t1737)
    t1739 = total(t1737, t1738)
    t1740 = total(t1736, t1739)
    t1741 = total(t1736, t1740)
    t1742 = total(t1737, t1741)
    t1743 = total(t1737, t1742)
    t1744 = total(t1736, t1743)
    t1745 = total(t1736, t1744)
    t1746 = total(t1737, t1745)
    t1747 = total(t1737, t1746)
    t1748 = total(t1736, t1747)
    t1749 = total(t1736, t1748)
    t1750 = total(t1737, t1749)
    t1751 = total(t1737, t1750)
    t1752 = total(t1736, t1751)
    t1753 = total(t1736, t1752)
    t1754 = total(t1737, t1753)
    t1755 = total(t1737, t1754)
    t1756 = total(t1736, t1755)
    t1757 = total(t1736, t1756)
    t1758 = total(t1737, t1757)
    t1759 = total(t1737, t1758)
    t1760 = total(t1736, t1759)
    t1761 = total(t1736, t1760)
    t1762 = total(t1737, t1761)
    t1763 = total(t1737, t1762)
    t1764 = total(t1736, t1763)
    t1765 = total(t1736, t1764)
    t1766 = total(t1737, t1765)
    t1767 = total(t1737, t1766)
    t1768 = total(t1736, t1767)
    t1769 = total(t1736, t1768)
    t1770 = total(t1737, t1769)
    t1771 = total(t1737, t1770)
    t1772 = total(t1736, t1771)
    t1773 = total(t1736, t1772)
    t1774 = total(t1737, t1773)
    t1775 = total(t1737, t1774)
    t1776 = total(t1736, t1775)
    t1777 = total(t1736, t1776)
    t1778 = total(t1737, t1777)
    t1779 = total(t1737, t1778)
    t1780 = total(t1736, t1779)
    t1781 = total(t1736, t1780)
    t1782 = total(t1737, t1781)
    t1783 = total(t1737, t1782)
    t1784 = total(t1736, t1783)
    t1785 = total(t1736, t1784)
    t1786 = total(t1737, t1785)
    t1787 = total(t1737, t1786)
    t1788 = total(t1736, t1787)
    t1789 = total(t1736, t1788)
    t1790 = total(t1737, t1789)
    t1791 = total(t1737, t1790)
    t1792 = total(t1736, t1791)
    t1793 = total(t1736, t1792)
    t1794 = total(t1737, t1793)
    t1795 = total(t1737, t1794)
    t1796 = total(t1736, t1795)
    t1797 = total(t1736, t1796)
    t1798 = total(t1737, t1797)
    t1799 = total(t1737, t1798)
    t1800 = total(t1736, t1799)
    t1801 = mp.sqrt(t1800) if t1800 >= 0 else mp.nan
    t1802 = t1735 * t1801
    t1803 = less(t1734, t1802)
    t1804 = less(t1803, t7)
    return [(t1694, t1730, t1733, t1804)][k]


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


def recheck(k, place, relation, is_tie):
    """mpmath gives no error bounds, so the violation, or the tie, has to come out the same at two precisions."""
    earlier = None
    for digits in [124, 248, 496, 992, 1984]:
        with mp.workdps(digits):
            lhs, rhs, gap, meets_hypotheses = sides(k)
            if is_tie and mp.isfinite(gap) and abs(gap) <= noise() * (abs(lhs) + abs(rhs) if lhs and rhs else 1):
                gap = mpf(0)
        is_violation = meets_hypotheses == 1 and (gap == 0 if is_tie else gap > 0)
        is_confirmed = is_violation and earlier is not None and (gap == earlier or abs(gap / earlier - 1) < 1e-10)
        if is_confirmed:
            break
        earlier = gap if is_violation else None

    print("left side: ", mp.nstr(lhs, 20))
    print("right side:", mp.nstr(rhs, 20))
    print("violation: ", mp.nstr(gap, 20))
    if not is_confirmed:
        raise SystemExit("This is no counterexample.")
    if is_tie:
        print(f"The two sides agree at {digits} digits.")
    print(f"The claim{place}, left {relation} right, fails here.")


recheck(0, '', '<=', False)
